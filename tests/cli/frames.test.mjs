import assert from 'node:assert/strict'
import { test } from 'node:test'
import { project } from './project.mjs'

const { run } = project()
const frame = input => run('check -', { input }).stdout.split('\n').filter(row => /^[ \d]+\||^\.\.\./.test(row)).slice(1)
const FAULT = '<i :a="b + window"></i>'

for (const [name, text, shown, columns] of [
  ['plain text', 'abc', 'abc', 3],
  ['tabs', '\t\t', ' '.repeat(8), 8],
  ['CJK', '日本語', '日本語', 6],
  ['emoji', '😀', '😀', 2],
  ['joined emoji', '👨‍👩‍👧👍🏽', '👨‍👩‍👧👍🏽', 4],
  ['flags and emoji selectors', '🇯🇵❤️', '🇯🇵❤️', 4],
  ['combining marks', 'e\u0301e\u0301', 'e\u0301e\u0301', 2],
  ['a control character', '\x1b', '\\u{1b}', 6],
]) {
  test(`the underline is in place after ${name}`, () => {
    assert.deepEqual(frame(`${text}${FAULT}\r\n`), [`1 | ${shown}${FAULT}`, `  | ${' '.repeat(columns + 11)}^^^^^^`])
  })
}

test('a long line is windowed around the fault', () => {
  for (const [before, after] of [[50000, 50000], [50000, 0], [0, 50000], [90, 0], [120, 20]]) {
    const [source, underline] = frame(`${'é'.repeat(before)}${FAULT}${'é'.repeat(after)}`)
    assert.ok(source.length <= 110, source)
    assert.equal(source.slice(underline.indexOf('^'), underline.length), 'window')
    assert.deepEqual([source.startsWith('1 | ...é'), source.endsWith('é...')], [before > 0, after > 100])
  }
})

test('a second location is shown in source order, with what lies between', () => {
  const rows = gap => frame(`<p id="a"\n${'   hidden\n'.slice(0, gap ? undefined : 0)}${'\n'.repeat(Math.max(gap - 1, 0))}   id="b"></p>`)
    .map(row => row.replace(/-+ \w.*/, '-').replace(/\^+/, '^'))
  assert.deepEqual(rows(0), ['1 | <p id="a"', '  |    -', '2 |    id="b"></p>', '  |    ^'])
  assert.deepEqual(rows(1), ['1 | <p id="a"', '  |    -', '2 |    hidden', '3 |    id="b"></p>', '  |    ^'])
  assert.deepEqual(rows(9), [' 1 | <p id="a"', '   |    -', '...', '11 |    id="b"></p>', '   |    ^'])
})

test('two locations on one line share a row', () => {
  const rows = frame('<p hidden title hidden></p>').map(row => row.replace(/(?<=\| {4})\w.*/, 'label'))
  assert.deepEqual(rows, ['1 | <p hidden title hidden></p>', '  |    ------       ^^^^^^', '  |    |', '  |    label'])
})
