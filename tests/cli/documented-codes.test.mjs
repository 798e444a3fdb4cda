// docs/diagnostics/ has a section for every code, and its examples are true.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { root } from '../support/paths.mjs'
import { project } from './project.mjs'

const folder = join(root, 'docs/diagnostics')
const pages = fs.readdirSync(folder)
const sections = pages.flatMap(page => fs.readFileSync(join(folder, page), 'utf8').split(/^## /m).slice(1))
  .map(text => ({ code: text.match(/^`([\w-]+)`\n/)?.[1], text })).filter(({ code }) => code)

test('each code is documented once', () => {
  const { rules } = JSON.parse(project().run('check - --format sarif', { input: '' }).stdout).runs[0].tool.driver
  assert.deepEqual(rules.map(({ id }) => id).filter(id => sections.filter(({ code }) => code === id).length !== 1), [])
  assert.deepEqual(sections.map(({ code }) => code).filter(code => !rules.some(({ id }) => id === code)), [])
})

test('the index links to each page', () => {
  const index = fs.readFileSync(join(root, 'docs/diagnostics.md'), 'utf8')
  assert.deepEqual(pages.filter(page => !index.includes(`(diagnostics/${page})`)), [])
})

for (const { code, text } of sections) {
  const examples = [...text.matchAll(/^```(html|vue) (wrong|right)(.*)\n([^]*?)^```$/gm)]
  if (examples.length === 0) continue
  test(`the examples of ${code}`, () => {
    assert.deepEqual(new Set(examples.map(example => example[2])), new Set(['wrong', 'right']))
    for (const [, extension, verdict, options, template] of examples) {
      const { stdout, stderr } = project({ [`Example.${extension}`]: template }).shell(`$VTC check Example.${extension} --format json ${options}`)
      assert.equal(stderr, '')
      const found = JSON.parse(stdout)
      if (verdict === 'right') assert.deepEqual(found, [], template)
      else assert.ok(found.some(diagnostic => diagnostic.code === code && diagnostic.help), `${template} gives ${stdout}`)
    }
  })
}

test('the diagnostics that the manual shows are real', () => {
  for (const page of ['README.md', 'docs/diagnostics.md']) {
    const sessions = [...fs.readFileSync(join(root, page), 'utf8').matchAll(/^\$ vtc (check examples\/.*)\n([^]*?)^```$/gm)]
    assert.notEqual(sessions.length, 0)
    for (const [, command, shown] of sessions) assert.equal(project().run(command, { cwd: root }).stdout, shown)
  }
})
