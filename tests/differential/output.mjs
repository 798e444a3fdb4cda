// Reads generated code as JavaScript.
import babel from '@babel/parser'

export function walk(node, visit) {
  if (typeof node?.type === 'string') visit(node)
  else if (!Array.isArray(node)) return
  for (const child of Object.values(node)) walk(child, visit)
}

/** Throws at an invalid regular expression. Babel leaves their insides to the engine. */
export const checkRegExps = tree => walk(tree, node => node.type === 'RegExpLiteral' && new RegExp(node.pattern, node.flags))

/** Throws where the code is not valid in its `--mode`. */
export function parseOutput(code, mode, plugins = []) {
  const { program } = babel.parse(code, {
    sourceType: mode === 'module' ? 'module' : 'script',
    allowReturnOutsideFunction: mode !== 'script',
    createParenthesizedExpressions: true,
    attachComment: false,
    plugins,
  })
  checkRegExps(program)
  return program
}

export function syntaxError(code, mode, plugins) {
  try {
    parseOutput(code, mode, plugins)
    return undefined
  } catch (error) {
    return error.message
  }
}

const HELPERS = ['create(Element|Comment|Text|Static)?(VNode|Block)', 'createSlots', 'openBlock', 'setBlockTracking', 'Fragment', 'mergeProps',
  'with(Ctx|Directives|Memo|Modifiers|Keys)', 'render(List|Slot)', 'resolve(Component|DynamicComponent|Directive)', 'normalize(Class|Style|Props)',
  'to(DisplayString|Handlers|HandlerKey)', '(ssr|vModel)[A-Z]\\w*']
const HELPER = new RegExp(`(?<![\\w$.])_(${HELPERS.join('|')})\\b`, 'g')

/** The first of Vue's runtime helpers that the code uses without importing it. */
export function missingHelper(code) {
  const used = new Set(Array.from(code.matchAll(HELPER), ([, name]) => name))
  return [...used].find(name => !code.includes(`${name} as _${name}`) && !code.includes(`${name}: _${name}`))
}

/** Leaves out of the code the TypeScript syntax that its `tree` shows. */
export function eraseTypes(code, tree, keepsComparisons = false) {
  const units = code.split('')
  const erase = (start, end) => units.fill('', start, end)
  walk(tree, node => {
    if (keepsComparisons && node.type === 'TSTypeParameterInstantiation' && /\s/.test(code[node.start - 1])) return
    if (/^TS(As|Satisfies|NonNull)Expression$/.test(node.type)) erase(node.expression.end, node.end)
    else if (node.type === 'TSTypeAssertion') erase(node.start, node.expression.start)
    else if (/^TSType(Annotation|Parameter(Instantiation|Declaration))$/.test(node.type)) erase(node.start, node.end)
    else if (node.type === 'Identifier' && node.optional) erase(node.start + node.name.length, node.end)
  })
  return units.join('')
}

/**
 * The code with its TypeScript syntax erased. Throws where what remains is not valid. Type arguments
 * are the only such syntax that also reads as JavaScript. `prefersJavaScript` says to read them so
 * where a space comes before the `<`.
 */
export function withoutTypes(code, mode, prefersJavaScript) {
  const mayHaveTypeArguments = prefersJavaScript ? /\S<[^]*(?<!=)>\s*[(`\n]/ : /<[^]*(?<!=)>\s*[(`\n]/
  if (!mayHaveTypeArguments.test(code) && !syntaxError(code, mode)) return code
  if (prefersJavaScript && syntaxError(code, mode, ['typescript']) && !syntaxError(code, mode)) return code
  const erased = eraseTypes(code, parseOutput(code, mode, ['typescript']), prefersJavaScript)
  parseOutput(erased, mode)
  return erased
}
