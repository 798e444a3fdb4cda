// `vtc ast --target vue2` against the tree of vue-template-compiler, in the fields that are documented.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { generateCases } from '../generator/cases.mjs'
import { vtc } from '../support/paths.mjs'

const { compile } = createRequire(import.meta.url)('vue-template-compiler/build.js')
const FIELDS = `type tag ns attrsMap if elseif else for alias iterator1 iterator2 key ref component classBinding styleBinding slotName slotTarget slotScope
  once plain static staticRoot text tokens expression isComment`.split(/\s+/)

function documented(node) {
  const shape = Object.fromEntries(FIELDS.filter(field => node[field] && (node.type === 1 || field !== 'static')).map(field => [field, node[field]]))
  if (node.type !== 1) return shape
  return {
    ...shape,
    // Printing takes these out of Vue's list, and vtc shows the tree before that.
    attrsList: node.attrsList.filter(({ name }) => !name.endsWith('value')).map(({ name, value }) => [name, value]),
    children: node.children.map(documented),
    branches: node.ifConditions?.map(({ exp, block }, index) => [exp || undefined, index > 0 && documented(block)]),
    scopedSlots: Object.entries(node.scopedSlots ?? {}).map(([name, slot]) => [name, documented(slot)]),
  }
}

function official(template, options) {
  try {
    const { ast, errors } = compile(template, options)
    return errors.length ? undefined : ast
  } catch {
    return undefined
  }
}

const ours = (input, ...options) => JSON.parse(execFileSync(vtc, ['ast', '--target=vue2', ...options, '-'], { input, encoding: 'utf8' }))

test('generated templates have the same tree', async () => {
  const cases = (await generateCases(1, 800, { target: 'vue2' })).filter(({ name }) => name.endsWith('.html'))
  const trees = cases.map(({ template }) => [template, official(template, { comments: true })]).filter(([, ast]) => ast)
  assert.ok(trees.length > 200)
  for (const [template, ast] of trees) assert.deepEqual(documented(ours(template, '--comments')), documented(ast), template)
})

test('offsets are those of Vue, in UTF-16 units', () => {
  const template = `<p title="${'😀é'.repeat(40)}" id="a">é{{ a }}<b>x</b></p>`
  const offsets = node => [node.start, node.end, ...[...node.attrsList ?? [], ...node.children ?? []].map(offsets)]
  assert.deepEqual(offsets(ours(template)), offsets(official(template, { outputSourceRange: true })))
})

test('a template without a root gives null', () => assert.equal(ours('<!-- a -->'), null))
