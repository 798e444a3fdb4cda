// Whatever vtc is given, it refuses it with a located error or prints valid JavaScript.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { generateCases } from '../generator/cases.mjs'
import { Random } from '../generator/random.mjs'
import { compileAll } from '../support/compile.mjs'
import { parseOutput } from './output.mjs'

const seed = Number(process.env.SEED ?? 1)
const count = Number(process.env.COUNT ?? 500)
const RUNS = [
  ['vue3', 'module'], ['vue3', 'module', '--dev'], ['vue3', 'module', '--ssr'], ['vue3', 'function'], ['vue3', 'function', '--ssr'], ['vue3', 'script'],
  ['vue2', 'module'], ['vue2', 'function'], ['vue2', 'script'],
]

function mutated(random, text) {
  const bytes = [...Buffer.from(text)]
  const at = () => random.below(bytes.length + 1)
  const punctuation = () => random.pick([...'\\/*`\'"(){}[],;:.=<>!?-+$# \n']).charCodeAt(0)
  random.list(1, 3, () => random.weighted(
    [4, () => bytes.splice(at(), random.below(2), punctuation())],
    [2, () => bytes.splice(at(), random.between(1, 4))],
    [2, () => bytes.splice(at(), 0, ...bytes.slice(at()).slice(0, random.between(1, 12)))],
    [1, () => bytes.splice(at(), 1, random.below(256))]))
  return Buffer.from(bytes)
}

function fault({ code, errors, crash }, mode) {
  if (crash) return crash
  if (code === undefined) return errors.every(error => error.line >= 1 && error.column >= 1) ? undefined : 'an error has no position'
  try {
    parseOutput(code, mode)
    return undefined
  } catch (error) {
    return `${error.message}: ${code.slice(Math.max(0, error.pos - 60), error.pos + 40)}`
  }
}

for (const [index, [target, mode, ...options]] of RUNS.entries()) {
  test(`${target} ${mode} ${options}`, async () => {
    const sound = await generateCases(seed * 100 + index, count, { target })
    const cases = sound.flatMap(({ name, template }, i) => [
      { name, template }, ...[1, 2].map(n => ({ name: `Mutant${n}${name}`, template: mutated(new Random(seed * 100 + n, i), template) }))])
    const results = compileAll(cases, [`--target=${target}`, `--mode=${mode}`, ...options])
    const faults = results.map((result, i) => ({ template: String(cases[i].template), fault: fault(result, mode) })).filter(found => found.fault)
    assert.deepEqual(faults.sort((a, b) => a.template.length - b.template.length).slice(0, 5), [])
    assert.ok(results.filter(({ code }) => code).length > count, 'too few cases compile to show anything')
  })
}

test('parameters that the render function follows with more', () => {
  const verdicts = (templates, ...options) =>
    compileAll(templates.map((template, i) => ({ name: `Case${i}.html`, template })), options).map(result => fault(result, 'module') ?? result.errors[0]?.code)
  const slot = parameters => `<Row v-slot="${parameters}">x</Row>`
  assert.deepEqual(verdicts(['{ a, ...b }', 'a = 1 / 2', '...a', 'a,', 'a, /* */'].map(slot), '--ssr'),
    [undefined, undefined, 'invalid-output', 'invalid-output', 'invalid-output'])
  assert.deepEqual(verdicts(['<p v-for="({ a, ...b }, i) in c" />', '<p v-for="(...a, i) in c" />', '<p v-for="(...a) in c" v-memo="[a]" />']),
    [undefined, 'malformed-for', 'malformed-for'])
})
