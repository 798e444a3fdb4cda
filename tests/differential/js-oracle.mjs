// Compares the JavaScript parser with Babel (programs) and with Vue's prefixing (snippets).
import { execFileSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { parse, parseExpression } from '@babel/parser'
import vue from '@vue/compiler-dom'
import { vtc } from '../support/paths.mjs'
import { eraseTypes } from './output.mjs'

export const GOAL = { expression: 1, parameters: 2, handler: 3 }
const MARK = { name: 0, shorthand: 1, type: 2, other: 3 }
const TRAIT = { name: 1, member: 2, function: 4, statements: 32, comment: 64, dynamic: 256, types: 512 }
const TYPESCRIPT = ['typescript', 'explicitResourceManagement', 'decorators-legacy']
/** Each language's JsSyntax, and the plugins that @vue/compiler-sfc gives Babel for it. */
export const LANGUAGES = {
  js: { syntax: 4, plugins: [] },
  ts: { syntax: 5, plugins: TYPESCRIPT },
  jsx: { syntax: 6, plugins: ['jsx'] },
  tsx: { syntax: 7, plugins: ['jsx', ...TYPESCRIPT] },
  sloppy: { syntax: 0, plugins: [], sourceType: 'script' },
}

function probe(requests) {
  const input = requests.map(([kind, option, text]) => `${kind} ${option} ${Buffer.byteLength(text)}\n${text}`).join('')
  const program = process.env.JS_PROBE ?? join(dirname(vtc), 'tests/js_probe')
  return execFileSync(program, { input, encoding: 'utf8', maxBuffer: 1 << 30 }).trimEnd().split('\n').map(line => JSON.parse(line))
}

function failure(run) {
  try {
    run()
  } catch (error) {
    return error
  }
}

/** Takes `{ text, language }` cases, and returns those with a `problem`, with Babel's `reason` if it refused. */
export function comparePrograms(cases) {
  const answers = probe(cases.map(({ text, language }) => [0, LANGUAGES[language].syntax, text]))
  return cases.flatMap((each, index) => {
    const { plugins, sourceType = 'module' } = LANGUAGES[each.language]
    const refusal = failure(() => parse(each.text, { sourceType, plugins: ['importAttributes', ...plugins] }))
    const { error, at } = answers[index]
    if (Boolean(error) === Boolean(refusal)) return []
    return { ...each, at: at ?? refusal.pos, reason: refusal?.reasonCode, problem: error ? `refused: ${error}` : `accepted: ${refusal.message}` }
  })
}

const withoutTypes = (code, sourceType) =>
  eraseTypes(code, parse(code, { sourceType, plugins: ['typescript'], createParenthesizedExpressions: true }).program)

function inOutput(code, goal, isStatements) {
  if (goal === GOAL.parameters) return `function render() { (${code}) => {} }`
  return isStatements ? `function render() { $event => {${code}} }` : `function render() { (${code}) }`
}

// What Vue's parser and processExpression make of a snippet. Throws where they refuse it.
function prefixed({ text, goal }) {
  const options = { plugins: ['typescript'] }
  const hasStatements = goal === GOAL.handler && text.includes(';')
  const node = vue.createSimpleExpression(text, false, { start: { offset: 0, line: 1, column: 1 }, source: text })
  if (vue.isSimpleIdentifier(text)) node.ast = null
  else if (hasStatements) node.ast = parse(` ${text} `, options).program
  else node.ast = parseExpression(goal === GOAL.parameters ? `(${text})=>{}` : `(${text})`, options)
  const context = { prefixIdentifiers: true, identifiers: Object.create(null), bindingMetadata: Object.create(null) }
  return () => {
    const isFunction = goal !== GOAL.parameters && vue.isFnExpression(node, context)
    const isMember = goal !== GOAL.parameters && vue.isMemberExpression(node, context)
    const result = vue.processExpression(node, context, goal === GOAL.parameters, hasStatements)
    const names = result.children?.filter(child => typeof child !== 'string')
    return {
      code: inOutput(vue.stringifyExpression(result), goal, hasStatements && !isFunction),
      facts: { isFunction, isMember, ...names && { isConstant: names.every(name => name.constType > 0), names: names.length }, declared: result.identifiers },
    }
  }
}

function ourResult({ goal }, { parts, traits, declared }) {
  const isFree = mark => mark.kind <= MARK.shorthand
  const print = part => {
    if (typeof part === 'string') return part
    if (part.kind === MARK.type) return part.replacement ? String.fromCharCode(part.replacement) : ''
    if (!isFree(part) || (part.isGlobal && !(traits & TRAIT.name && part.text === 'require'))) return part.text
    return `${part.kind === MARK.shorthand ? `${part.text}: ` : ''}_ctx.${part.text}`
  }
  const names = parts.filter(part => typeof part !== 'string' && part.kind !== MARK.type)
  return {
    code: inOutput(parts.map(print).join('') + (traits & TRAIT.comment ? '\n' : ''), goal, traits & TRAIT.statements),
    facts: {
      isFunction: Boolean(traits & TRAIT.function),
      isMember: Boolean(traits & TRAIT.member),
      isConstant: !(traits & TRAIT.dynamic),
      names: names.length,
      declared,
    },
  }
}

function snippetProblem(each, answer) {
  const sourceType = each.strict ? 'module' : 'script'
  const ours = answer.error ? undefined : ourResult(each, answer)
  const invalid = ours && failure(() => parse(ours.code, { sourceType }))
  if (invalid) return { problem: `invalid output: ${invalid.message}` }
  let transform, theirs
  const refusal = failure(() => (transform = prefixed(each)))
  // Vue cannot read `function () { a; b }`, which is sound.
  if (refusal) return ours && !(each.goal === GOAL.handler && ours.facts.isFunction) && { problem: `accepted: ${refusal.message}`, reason: refusal.reasonCode }
  const isBroken = failure(() => {
    theirs = transform()
    theirs.code = withoutTypes(theirs.code, sourceType)
    parse(theirs.code, { sourceType })
  })
  if (isBroken) return undefined
  if (!ours) return !failure(() => Function(theirs.code)) && !leavesItsParentheses(each) && { problem: `refused: ${answer.error}` }
  // Vue's erased code may mean something else than its source; ours then adds what keeps the meaning.
  const isRepaired = answer.parts.some(part => part.replacement)
  const normal = code => (answer.traits & TRAIT.types ? code.replace(isRepaired ? /[\s();]/g : /\s/g, '') : code)
  if (normal(ours.code) !== normal(theirs.code)) return { problem: `code differs: ${ours.code} ≠ ${theirs.code}` }
  const facts = Object.keys(theirs.facts).filter(fact => fact !== 'declared' || (each.goal === GOAL.parameters && theirs.facts.declared))
  const wrong = facts.find(fact => String(ours.facts[fact]) !== String(theirs.facts[fact]))
  return wrong && { problem: `${wrong} differs: ${ours.facts[wrong]} ≠ ${theirs.facts[wrong]}` }
}

// As `a) + (b` does.
const leavesItsParentheses = ({ text, goal }) => !(goal === GOAL.handler && text.includes(';')) &&
  Boolean(failure(() => parseExpression(goal === GOAL.parameters ? `{ a(${text}) {} }` : `a[${text}]`, { plugins: ['typescript'] })))

/** Takes `{ text, goal, strict }` cases, and returns those with a `problem`. */
export function compareSnippets(cases) {
  const answers = probe(cases.map(({ text, goal, strict }) => [goal, Number(strict), text]))
  return cases.flatMap((each, index) => {
    const found = snippetProblem(each, answers[index])
    return found ? { ...each, at: answers[index].at, ...found } : []
  })
}
