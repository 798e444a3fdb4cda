// Compares `vtc ast` with Vue's `parse`, on the fields that docs/ast.md lists. AST_CASES and AST_SEED
// choose the generated cases.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import test from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import dom from '@vue/compiler-dom'
import sfc from '@vue/compiler-sfc'
import { generateCases } from '../generator/cases.mjs'
import { soupCases } from '../generator/soup.mjs'
import { readCases } from '../support/cases.mjs'
import { corpusFolder } from '../support/corpus.mjs'
import { root, vtc } from '../support/paths.mjs'

const count = Number(process.env.AST_CASES ?? 400)
const seed = Number(process.env.AST_SEED ?? 1)

const FIELDS = ['type', 'tag', 'tagType', 'ns', 'isSelfClosing', 'name', 'rawName', 'content', 'isStatic', 'props', 'children',
  'exp', 'arg', 'modifiers', 'forParseResult', 'source', 'value', 'key', 'index', 'nameLoc', 'loc']

/** The documented fields of `node`. A place is left out where `official`, Vue's own node, has a wrong one. */
function documented(node, official, isForPart = false) {
  if (Array.isArray(node)) return node.map((item, index) => documented(item, official?.[index]))
  if (typeof node !== 'object') return node
  const result = {}
  for (const field of FIELDS) {
    if (node[field] === undefined || (field === 'source' && node.type === 0)) continue
    if (field === 'nameLoc' || field === 'loc') {
      if (official && !isForPart && hasTruePlace(official)) result[field] = node[field]
    } else result[field] = documented(node[field], official?.[field], node.type === undefined)
  }
  return result
}

function hasTruePlace({ type, content, isStatic, loc }) {
  if (type === 1) return !/<\/[^\s>]+\s[^>]*\n[^>]*>$/.test(loc.source)
  if (type === 3) return loc.source === `<!--${content}-->`
  if (type === 4) return content.trim() !== '' && loc.source !== '' && (isStatic || !/^\[.*\]\./.test(loc.source))
  return type !== 2 || (loc.source !== '' && loc.source.length === loc.end.offset - loc.start.offset)
}

function officialTree({ name, template }, options) {
  const source = template.replace(/^\uFEFF/, '')
  const errors = []
  if (!name.endsWith('.vue')) {
    const { children } = dom.parse(source, { ...options, prefixIdentifiers: true, onError: error => errors.push(error) })
    return { errors, children }
  }
  const { descriptor, errors: found } = sfc.parse(source, { filename: name, sourceMap: false, templateParseOptions: options })
  const block = descriptor.template
  const isHtml = block?.ast && (block.lang ?? 'html') === 'html'
  return { errors: found.filter(error => error.code !== undefined), children: isHtml && found.length === 0 ? block.ast.children : undefined }
}

function firstDifference(want, got, path = '') {
  if (isDeepStrictEqual(want, got)) return undefined
  if (typeof want !== 'object' || typeof got !== 'object') return `${path}: ${JSON.stringify(got)}, not ${JSON.stringify(want)}`
  return Object.keys({ ...want, ...got }).map(key => firstDifference(want[key], got[key], `${path}.${key}`)).find(Boolean)
}

// What vtc refuses while it parses, and Vue only later or never. The differential run judges these.
const LATER_ERRORS = /^(malformed-for|invalid-expression|script-|invalid-macro|empty-style-binding)/

/** "same", "rejected", "skipped", or what is wrong. */
function judge(item, flags, options) {
  const want = officialTree(item, { comments: false, ...options })
  const run = spawnSync(vtc, ['ast', '-', '--format=json', `--stdin-filename=${item.name}`, ...flags],
    { input: item.template, encoding: 'utf8', maxBuffer: 1 << 28 })
  if (run.status !== 0 && run.status !== 1) return `crashed: ${run.signal ?? run.stderr}`
  const errors = run.status === 1 ? JSON.parse(run.stderr) : []
  if (want.errors.length) {
    const [{ message, loc: { start: { line } }, code }] = want.errors
    if (errors.some(error => error.line <= line && line <= error.endLine)) return 'rejected'
    // vtc reads `function () { a; b }` as the handler that it is.
    if (code === 46 && /(@|v-on)[^=]*=[^;]*;/.test(item.template)) return 'skipped'
    return `no error on line ${line}: ${message}`
  }
  if (!want.children || (errors.length && errors.every(error => LATER_ERRORS.test(error.code)))) return 'skipped'
  if (errors.length) return `rejected: ${errors[0].message}`
  const { children } = JSON.parse(run.stdout)
  return firstDifference(documented(want.children, want.children), documented(children, want.children)) ?? 'same'
}

function compare(t, cases, flags = [], options = {}) {
  const counts = { same: 0, rejected: 0, skipped: 0 }
  const faults = []
  for (const item of cases) {
    const verdict = judge(item, flags, options)
    if (verdict in counts) counts[verdict]++
    else faults.push({ verdict, ...item })
  }
  t.diagnostic(`${JSON.stringify(counts)}, ${faults.length} differ`)
  faults.sort((a, b) => a.template.length - b.template.length)
  assert.equal(faults.length, 0, faults.slice(0, 8).map(({ verdict, name, template }) => `${name} ${JSON.stringify(template.slice(0, 400))}\n  ${verdict}`).join('\n'))
  assert.ok(counts.same > cases.length / 5, 'too few cases were compared')
}

test('the corpus', t => compare(t, readCases(corpusFolder('vue3')), ['--comments'], { comments: true }))

test('generated templates', async t => compare(t, await generateCases(seed, count, { mode: 'module', 'custom-element': [] })))

test('soup', t => compare(t, soupCases(seed, count)))

test('soup with comments and other delimiters', t =>
  compare(t, soupCases(seed + 1, count), ['--comments', '--delimiters=#{ }'], { comments: true, delimiters: ['#{', '}'] }))

test('soup with its white space and custom elements', t =>
  compare(t, soupCases(seed + 2, count), ['--whitespace=preserve', '--custom-element=My-*'],
    { whitespace: 'preserve', isCustomElement: tag => tag.startsWith('My-') }))

test('every entity and every native tag', t => {
  const entities = fs.readFileSync(join(root, 'src/html/entities.gperf'), 'utf8').match(/^\w+;?(?=, 0x)/gm)
  assert.equal(entities.length, 2231)
  const shared = fs.readFileSync(join(root, 'tests/node_modules/@vue/shared/dist/shared.cjs.js'), 'utf8')
  const tags = shared.match(/(?<=_TAGS = ")[^"]+/g).flatMap(list => list.split(','))
  compare(t, [
    { name: 'Entities.html', template: entities.map(name => `<p a="&${name}">x&${name}</p>`).join('\n') },
    { name: 'Tags.html', template: tags.map(tag => `<${tag}><b/></${tag}>`).join('\n') },
  ])
})
