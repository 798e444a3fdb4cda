// Loads the official compilers, with the changes that vtc makes on purpose (docs/compatibility.md).
import Module, { createRequire } from 'node:module'
import babel from '@babel/parser'
import { checkRegExps, walk } from './output.mjs'

const require = createRequire(import.meta.url)

export const patches = globalThis.vuePatches = {
  // Nothing that needs a JavaScript expression evaluated, a static `style` included, is folded into an HTML string.
  needsEvaluation: node => node.type === 5 ||
    (node.type === 12 && patches.needsEvaluation(node.content)) ||
    Boolean(node.props?.some(prop => prop.type === 7 && /^(bind|html|text)$/.test(prop.name))) ||
    Boolean(node.children?.some(patches.needsEvaluation)),

  // Vue reads a handler that holds a `;` as statements, and an anonymous function is none.
  isFunctionHandler(code) {
    if (!code.includes('function')) return false
    try {
      const { type, id, extra } = babel.parseExpression(code, { plugins: ['typescript'] })
      const isOne = type === 'FunctionExpression' && !id && !extra?.parenthesized
      if (isOne) patches.correction = 'a function handler that Vue rejects'
      return isOne
    } catch {
      return false
    }
  },

  checkExpression(tree) {
    try {
      checkRegExps(tree)
      walk(tree, node => {
        if (node.type === 'ObjectProperty' && node.typeParameters) throw new Error('Babel lets a property have type parameters')
      })
    } catch (error) {
      patches.correction = 'an expression that Vue does not check'
      throw error
    }
  },

  /** Why a patch changed Vue's verdict since this was last cleared. */
  correction: undefined,
}

const loadSource = Module.prototype._compile
Module.prototype._compile = function (source, path, ...rest) {
  if (path.includes('compiler-dom.cjs')) source = source.replace(/^function analyzeNode.*/m, '$& if (vuePatches.needsEvaluation(node)) return false;')
  if (path.includes('compiler-core.cjs')) {
    source = source.replace('if (parseMode === 2', '$& && !(currentProp.arg && vuePatches.isFunctionHandler(content))')
      .replace(/} catch \(e\) {\s+exp.ast = false/, 'vuePatches.checkExpression(exp.ast) $&')
  }
  // Vue 2 never finishes the code frame of an error near the end of a file with CRLF.
  if (path.endsWith('compiler-sfc.js')) source = source.replace('|| end > count; j++', '|| (end > count && j < lines.length); j++')
  return loadSource.call(this, source, path, ...rest)
}

// Vue chooses its development or production build from NODE_ENV, at load and at run time.
const builds = new Map()
export function build(name, dev) {
  process.env.NODE_ENV = dev ? 'development' : 'production'
  const key = `${name} ${dev}`
  if (!builds.has(key)) {
    for (const id of Object.keys(require.cache)) if (/[/]@?vue2?[/]/.test(id)) delete require.cache[id]
    builds.set(key, require(name))
  }
  return builds.get(key)
}
