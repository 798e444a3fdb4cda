// Sound templates that the official compiler gets wrong, so only running them shows vtc is right.
import './dom.mjs'
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { h } from 'vue'
import { readCases } from '../support/cases.mjs'
import { root } from '../support/paths.mjs'
import { load, mount } from './load.mjs'

const logsOnClick = (selector, expected) => async start => {
  const logged = []
  const page = start({}, { methods: { log: text => logged.push(text), a: () => logged.push('a'), b: () => logged.push('b') } })
  await page.click(selector)
  assert.deepEqual(logged, expected)
}

async function keepsFirstTitle(start) {
  const page = start({ on: true, title: 'first' })
  await page.set({ title: 'second' })
  assert.equal(page.text(), 'first')
  await page.set({ on: false })
  assert.equal(page.text(), '')
}

/** For each "valid" case, what it must do once `start(data, options)` has mounted it. */
const BEHAVIOURS = {
  'function-handler-with-semicolon.html': logsOnClick('button', ['click', 'done']),
  'handler-ends-in-comment.html': logsOnClick('p', ['a', 'b']),
  'once-inside-template-if.html': keepsFirstTitle,
  'once-on-slot-inside-template-if.html': keepsFirstTitle,
  async 'assignment-pattern-with-default.html'(start) {
    const page = start({ n: 0 })
    await page.click('p')
    assert.equal(page.text(), '5')
  },
  'directive-names-collide.html'(start) {
    const appends = text => element => element.append(text)
    assert.equal(start({}, { directives: { 'a-b': appends('1'), a_b: appends('2') } }).text(), '12')
  },
  'component-names-collide.html'(start) {
    assert.equal(start({}, { components: { 'my-c': () => h('b'), my_c: () => h('i') } }).html(), '<p><b></b><i></i></p>')
  },
  'prop-name-not-an-identifier.html'(start, { render }) {
    // The DOM takes no such attribute name, so the vnode is looked at instead of rendered.
    const showProps = (...args) => JSON.stringify(render(...args).props)
    assert.equal(start({ x: 1 }, { render: Object.assign(showProps, render) }).text(), '{"a—b":1}')
  },
  'static-run-with-marker-text.html'(start) {
    assert.equal(start({ x: '' }).text(), '__VUE_EXP_START__a b__VUE_EXP_END__'.repeat(5))
  },
}

for (const { name, template, target, verdict } of readCases(join(root, 'tests/cases/hard-cases.json'))) {
  if (verdict !== 'valid' || target !== 'vue3') continue
  for (const options of [[], ['--dev'], ['--mode=function']]) {
    test(`${name} ${options}`, async () => {
      const compiled = await load(template, options)
      await BEHAVIOURS[name]((data, rest) => mount({ ...compiled, data: () => data, ...rest }), compiled)
    })
  }
}
