import assert from 'node:assert/strict'
import fs from 'node:fs'
import { dirname } from 'node:path'
import { test } from 'node:test'
import { JSDOM } from 'jsdom'
import { parse as parseYaml } from 'yaml'
import { BROKEN, GOOD, SUSPECT, component, environment, project } from '../cli/project.mjs'
import { vtc } from '../support/paths.mjs'
import { copyOfExamples } from './copy.mjs'

const examples = copyOfExamples()

// Vue looks for the document as it loads.
const { window } = new JSDOM()
for (const name of ['window', 'document', 'Element', 'SVGElement']) globalThis[name] = window[name]
const { createApp, nextTick } = await import('vue')

function mount(options, props) {
  const element = window.document.createElement('div')
  createApp(options, props).mount(element)
  return element
}

test('the Makefile compiles each template, and then only those that change', async () => {
  examples.make('makefile', 'all', 'check')
  const { render } = await import(examples.path('makefile/out/Shelf.js'))
  assert.equal(mount({ render, data: () => ({ books: [{ id: 1, title: 'Emma' }] }) }).innerHTML, '<ul><li>Emma</li></ul>')
  fs.utimesSync(examples.path('makefile/out/Counter.js'), 1, 1)
  assert.deepEqual(examples.make('makefile').match(/out\/\w+\.js/g), ['out/Counter.js'])
  assert.doesNotMatch(examples.make('makefile'), /compile/)
})

test('the <script setup> component reacts through its vtc render function', async () => {
  examples.make('component')
  const element = mount((await import(examples.path('component/out/Stepper.js'))).default, { step: 5 })
  element.querySelector('button').click()
  await nextTick()
  assert.equal(element.innerHTML, '<button>Add 5</button><output>5</output>')
})

test('the server renders its page', () => {
  examples.make('server-rendering')
  assert.match(examples.read('server-rendering/out/index.html'), /<h1>Lunch<\/h1>.*>Fish &amp; chips<\/p><p class="sold-out">Soup<\/p>/)
})

test('the workflow passes good templates and annotates the others', () => {
  const { run } = parseYaml(examples.read('ci/templates.yml')).jobs.check.steps.at(-1)
  const here = project({ 'src/A.vue': component(GOOD), 'node_modules/.bin/.keep': '' })
  here.link('node_modules/.bin/vtc', vtc)
  assert.equal(here.shell(run).status, 0)
  here.write('src/B.vue', component(SUSPECT))
  const { status, stdout } = here.shell(run)
  assert.equal(status, 1)
  assert.match(stdout, /^::warning file=src\/B\.vue,line=1,/)
})

test('the hook judges what is staged', () => {
  const here = project({ 'my A.vue': component(BROKEN) })
  const env = { ...environment, PATH: `${dirname(vtc)}:${process.env.PATH}`, GIT_CONFIG_GLOBAL: '/dev/null' }
  const commit = () => here.shell('git -c user.name=test -c user.email=test@example.invalid commit -qm test', { env })
  here.shell(`git init -q; cp '${examples.path('ci/pre-commit')}' .git/hooks; git add .`, { env })
  here.write('my A.vue', component(GOOD))
  const refused = commit()
  assert.equal(refused.status, 1)
  assert.match(refused.stderr, /my A\.vue:2:/)
  here.shell('git add .', { env })
  assert.equal(commit().status, 0)
})
