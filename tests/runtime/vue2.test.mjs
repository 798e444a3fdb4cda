// Mounts vtc's output in the runtime-only build of Vue 2.7, under each way of compiling, and uses it.
import './dom.mjs'
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { describe, test } from 'node:test'
import { runInNewContext } from 'node:vm'
import { compile } from '../support/compile.mjs'

const Vue = createRequire(import.meta.url)('vue2/dist/vue.runtime.common.dev.js')
const problems = []
Object.assign(Vue.config, { productionTip: false, devtools: false, warnHandler: message => problems.push(message), errorHandler: error => problems.push(error) })

async function load(template, options, name = 'Test.html') {
  const code = compile(template, ['--target=vue2', ...options], name)
  if (options.includes('--mode=function')) return new Function(code)()
  if (!options.includes('--mode=script')) return { ...await import(`data:text/javascript,${encodeURIComponent(code)}`) }
  const page = { Vue }
  runInNewContext(code, page, { contextCodeGeneration: { strings: false } })
  return page.VueTemplates.Test
}

function mount(component) {
  const state = new Vue(component).$mount(document.body.appendChild(document.createElement('div')))
  const find = selector => state.$el.querySelector(selector)
  const settled = async () => {
    await Vue.nextTick()
    assert.deepEqual(problems.splice(0), [])
  }
  const fire = (selector, event) => (find(selector).dispatchEvent(event), settled())
  assert.deepEqual(problems.splice(0), [])
  return {
    state,
    find,
    fire,
    html: () => state.$el.innerHTML.replace(/<!--.*?-->/g, ''),
    click: (selector, init) => fire(selector, new MouseEvent('click', { bubbles: true, cancelable: true, ...init })),
    enter: (selector, value, type = 'input') => ((find(selector).value = value), fire(selector, new Event(type))),
    set: changes => (Object.assign(state, changes), settled()),
  }
}

test('the runtime has no compiler', () => assert.equal(Vue.compile, undefined))

for (const options of [[], ['--dev'], ['--no-hoist-static', '--whitespace=condense'], ['--mode=function'], ['--mode=script']]) describe(options.join(' ') || 'by default', () => {
  const component = async (template, rest) => ({ ...await load(template, options), ...rest })
  const app = async (content, data = {}, rest = {}) => mount(await component(`<div>${content}</div>`, { data: () => data, ...rest }))

  test('a click updates text, filters, class, style and attributes', async () => {
    const filters = { pad: (value, width) => String(value).padStart(width, '0') }
    const page = await app('<p class="a" :class="{ on }" style="top: 0px" :style="{ left: `${n}px` }" :title="n | pad(2)" @click="n++; on = true">{{ n | pad(3) }}</p>', { n: 0, on: false }, { filters })
    assert.equal(page.html(), '<p title="00" class="a" style="top: 0px; left: 0px;">000</p>')
    await page.click('p')
    assert.equal(page.html(), '<p title="01" class="a on" style="top: 0px; left: 1px;">001</p>')
  })

  test('branches, loops, static trees, v-once and v-pre', async () => {
    const page = await app('<b v-if="n === 0">zero</b><template v-else-if="n === 1">o<i>ne</i></template><u v-else v-show="n > 2">many</u>' +
      '<ul><li v-for="({ id }, i) in rows" :key="id">{{ i }}{{ id }}<s v-once>{{ n }}</s></li></ul><p><i>fixed</i></p><q v-pre>{{ n }}</q>', { n: 0, rows: [{ id: 'a' }, { id: 'b' }] })
    const tail = '<p><i>fixed</i></p><q>{{ n }}</q>'
    assert.equal(page.html(), `<b>zero</b><ul><li>0a<s>0</s></li><li>1b<s>0</s></li></ul>${tail}`)
    await page.set({ n: 1, rows: [...page.state.rows].reverse() })
    assert.equal(page.html(), `o<i>ne</i><ul><li>0b<s>0</s></li><li>1a<s>0</s></li></ul>${tail}`)
    await page.set({ n: 2 })
    assert.equal(page.find('u').style.display, 'none')
  })

  test('v-model reads every kind of control', async () => {
    const data = { text: '', form: {}, picks: [], side: '', size: 's', note: '', kind: 'checkbox', any: false }
    const page = await app(`<input id="text" v-model.trim="text"><input id="age" v-model.number="form.age"><input id="pick" type="checkbox" :value="7" v-model="picks">
      <input id="side" type="radio" value="left" v-model="side"><select v-model="size"><option>s</option><option>l</option></select>
      <textarea v-model.lazy="note"/><input id="any" :type="kind" v-model="any"><output>{{ form.age }}</output>`, data)
    await page.enter('#text', ' hi ')
    await page.enter('#age', '42')
    for (const id of ['#pick', '#side', '#any']) await page.click(id)
    await page.enter('select', 'l', 'change')
    await page.enter('textarea', 'late', 'change')
    await page.enter('textarea', 'not yet')
    assert.deepEqual(JSON.parse(JSON.stringify(data)), { text: 'hi', form: { age: 42 }, picks: [7], side: 'left', size: 'l', note: 'late', kind: 'checkbox', any: true })
    assert.equal(page.find('output').textContent, '42')
    await page.set({ kind: 'text' })
    await page.enter('#any', 'typed')
    assert.equal(data.any, 'typed')
  })

  test('modifiers, key codes and dynamic event names decide which handlers run', async () => {
    const log = []
    const page = await app(`<p @click="note('outer')"><b @click.stop="note('stop')"/><i @click.ctrl.exact.stop="note('ctrl')"/><u @[name].once.stop="note('once')"/></p>
      <input @keyup.enter="note('enter')" @keyup.65="note($event.keyCode)">`, { name: 'click' }, { methods: { note: entry => log.push(entry) } })
    await page.click('b')
    await page.click('i', { ctrlKey: true })
    await page.click('i', { ctrlKey: true, shiftKey: true })
    await page.click('u')
    await page.click('u')
    for (const init of [{ key: 'Enter' }, { key: 'a', keyCode: 65 }, { key: 'b', keyCode: 66 }]) await page.fire('input', new KeyboardEvent('keyup', init))
    assert.deepEqual(log, ['stop', 'ctrl', 'outer', 'once', 'outer', 'enter', 65])
  })

  test('components get v-model, .sync, .native and every generation of slot', async () => {
    const Box = await component(`<p @click="$emit('input', value + 1); $emit('update:isOpen', !isOpen)"><slot name="a" :n="value"/><slot name="b" :my-word="'w'"/><slot name="c">none</slot><slot/></p>`,
      { props: ['value', 'isOpen'] })
    const page = await app('<box v-model="n" :is-open.sync="open" @click.native="clicks++"><template #a="{ n: shown }">{{ shown }}</template>' +
      '<b slot="b" slot-scope="p">{{ p.myWord }}</b><template v-if="open" v-slot:c>open</template>{{ clicks }}</box>', { n: 1, open: false, clicks: 0 }, { components: { Box } })
    assert.equal(page.html(), '<p>1<b>w</b>none0</p>')
    await page.click('p')
    assert.equal(page.html(), '<p>2<b>w</b>open1</p>')
  })

  test('`is` and inline-template choose what renders', async () => {
    const Counter = { data: () => ({ n: 5 }) }
    const page = await app('<component :is="tag">a</component><counter inline-template><p @click="n++">{{ n }}<i><b>s</b></i></p></counter>', { tag: 'h1' }, { components: { Counter } })
    await page.click('p')
    await page.set({ tag: 'h2' })
    assert.equal(page.html(), '<h2>a</h2><p>6<i><b>s</b></i></p>')
  })

  test('where Vue prints broken code, the template works', async () => {
    const page = await app('<p @click="n++ // why" @click.ctrl.shift.alt.meta.exact="n += 10">{{ n }}</p><b v-if="!n"/><i v-else>{{ (n as number) + 1 }}</i>', { n: 0 })
    await page.click('p', { ctrlKey: true, shiftKey: true, altKey: true, metaKey: true })
    assert.equal(page.html(), '<p>11</p><i>12</i>')
  })

  test('text stays text', async () => {
    const page = await app('<p title="&lt;/script>\\">&lt;/script>\u2028 __render__ "\\${a}`</p>')
    assert.equal(page.find('p').title, '</script>\\')
    assert.equal(page.find('p').textContent, '</script>\u2028 __render__ "\\${a}`')
  })
})

test('a module reads <script setup> through its bindings', async () => {
  const source = `<script setup>\nimport MyRow from './MyRow.vue'\nlet n = ref(1)\n</script>\n<template>\n  <div><my-row @click.native="n++">{{ n }}{{ own }}</my-row></div>\n</template>`
  const MyRow = await load('<p><slot/></p>', [])
  const page = mount({ ...await load(source, ['--dev'], 'Test.vue'), data: () => ({ own: '!' }), setup: () => ({ __sfc: true, MyRow, n: Vue.ref(1) }) })
  await page.click('p')
  assert.equal(page.html(), '<p>2!</p>')
})

test('a functional template reads its context', async () => {
  const source = '<template functional><p @click="listeners.go">{{ props.label }}<slot/><i><b>s</b></i></p></template>'
  const Label = { ...await load(source, [], 'Test.vue'), functional: true, _compiled: true, props: ['label'] }
  const page = mount({ ...await load('<div><my-label :label="n" @go="n++">x</my-label></div>', []), data: () => ({ n: 1 }), components: { MyLabel: Label } })
  await page.click('p')
  assert.equal(page.html(), '<p>2x<i><b>s</b></i></p>')
})
