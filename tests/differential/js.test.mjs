// The JavaScript parser against Babel and against Vue's prefixing. JS_CASES and JS_SEED vary the mutations.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import test from 'node:test'
import { Random } from '../generator/random.mjs'
import { corpusFolder } from '../support/corpus.mjs'
import { root } from '../support/paths.mjs'
import { GOAL, LANGUAGES, comparePrograms, compareSnippets } from './js-oracle.mjs'
import { EXPRESSIONS, MODULE_ITEMS, PARAMETERS, STATEMENTS, mutate } from './js-seeds.mjs'

const count = Number(process.env.JS_CASES ?? 20000)
const seed = Number(process.env.JS_SEED ?? 1)
const programs = [...EXPRESSIONS.map(text => `x = ${text}`), ...STATEMENTS, ...MODULE_ITEMS]
const snippets = [
  ...EXPRESSIONS.flatMap(text => [{ text, goal: GOAL.expression }, { text, goal: GOAL.handler }]),
  ...STATEMENTS.flatMap(text => [{ text, goal: GOAL.handler }, { text: `() => { ${text} }`, goal: GOAL.expression }]),
  ...PARAMETERS.map(text => ({ text, goal: GOAL.parameters })),
]

function assertFew(found, most = 0) {
  const shown = found.slice(0, 10).map(each => JSON.stringify({ ...each, text: each.text.slice(0, 300) }))
  assert.ok(found.length <= most, `${found.length} disagree:\n${shown.join('\n')}`)
}

const filesIn = (folder, pattern) => fs.readdirSync(folder, { recursive: true })
  .filter(name => pattern.test(name) && fs.statSync(join(folder, name)).isFile())
  .map(name => ({ name, text: fs.readFileSync(join(folder, name), 'utf8') }))

function mutations(make) {
  return Array.from({ length: count }, (_, index) => make(new Random(seed, index))).filter(({ text }) => text.trim())
}

test('the scripts of published components', () => {
  const scripts = ['vue3', 'vue2'].flatMap(target => filesIn(corpusFolder(target), /\.vue$/))
    .flatMap(({ name, text }) => [...text.matchAll(/^<script((?:[^>"]|"[^"]*")*)>([^]*?)<\/script>/gm)]
      .map(([, attributes, code]) => ({ name, text: code, language: /lang=.(tsx|ts|jsx)/.exec(attributes)?.[1] ?? 'js' })))
  assert.ok(scripts.length > 2000)
  assertFew(comparePrograms(scripts))
})

test("the code and the type declarations of Vue's packages", () => {
  const files = filesIn(join(root, 'tests/node_modules/@vue'), /\.(d\.ts|esm-bundler\.js|cjs\.js)$/)
  assert.ok(files.length > 20)
  const language = name => (name.endsWith('.ts') ? 'ts' : name.includes('esm') ? 'js' : 'sloppy')
  assertFew(comparePrograms(files.map(file => ({ ...file, language: language(file.name) }))))
})

test('corners of the grammar, in every language and as every kind of snippet', () => {
  assertFew(comparePrograms(programs.flatMap(text => Object.keys(LANGUAGES).map(language => ({ text, language })))))
  assertFew(compareSnippets(snippets.flatMap(each => [true, false].map(strict => ({ ...each, strict })))))
})

// On malformed TypeScript the two part ways now and then: Babel takes `export type;`, for one.
const typescriptSlack = Math.ceil(count / 2000)

test('mutated programs', () => {
  const found = comparePrograms(mutations(random => ({
    text: mutate(random, random.pick(programs)),
    language: random.pick([...Object.keys(LANGUAGES), 'ts', 'ts']),
  })))
  assertFew(found.filter(({ language }) => !language.startsWith('ts')))
  assertFew(found, typescriptSlack)
})

test('mutated snippets', () => {
  const found = compareSnippets(mutations(random => {
    const { text, goal } = random.pick(snippets)
    return { text: mutate(random, text), goal, strict: random.chance(0.6) }
  }))
  assertFew(found.filter(({ problem }) => !/^(accepted|refused)/.test(problem)))
  assertFew(found, typescriptSlack)
})
