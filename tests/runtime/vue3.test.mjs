// Mounts vtc's output in Vue's own runtime, under each way of compiling, and uses it.
import './dom.mjs'
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { computed, h, ref, renderSlot } from 'vue'
import { load, mount } from './load.mjs'

const OPTION_SETS = [[], ['--dev'], ['--no-hoist-static', '--no-cache-handlers'], ['--mode=function'], ['--mode=function', '--prefix-identifiers'], ['--mode=script']]

for (const options of OPTION_SETS) describe(options.join(' ') || 'by default', () => {
  const component = async (template, rest) => ({ ...await load(template, options), ...rest })
  const app = async (template, data = {}, rest = {}) => mount(await component(template, { data: () => data, ...rest }))

  test('a click updates text, class, style and attributes', async () => {
    const page = await app('<button class="a" :class="{ on: n }" style="top: 0px" :style="{ left: `${n}px` }" :title="n * 2" @click="n++">n = {{ n }}</button>', { n: 0 })
    assert.equal(page.html(), '<button class="a" style="top: 0px; left: 0px;" title="0">n = 0</button>')
    await page.click('button')
    assert.equal(page.html(), '<button class="a on" style="top: 0px; left: 1px;" title="2">n = 1</button>')
  })

  test('v-if, v-else-if, v-else and v-show follow their conditions', async () => {
    const page = await app('<b v-if="n === 0">zero</b> <!-- c --> <template v-else-if="n === 1">o<i>ne</i></template><u v-else v-show="n > 2">many</u>', { n: 0 })
    const seen = [page.html()]
    for (const n of [1, 2]) seen.push(await page.set({ n }).then(page.html))
    assert.deepEqual(seen, ['<b>zero</b>', 'o<i>ne</i>', '<u style="display: none;">many</u>'])
  })

  test('keyed rows keep their elements when they move', async () => {
    const page = await app('<ul><li v-for="({ id, name = none }, i) in rows" :id="id" :key="id" ref="items" @click="rows.reverse()">{{ i }}{{ name }}</li></ul>',
      { rows: [{ id: 'a', name: 'A' }, { id: 'b' }], none: '?' })
    const first = page.find('#a')
    await page.click('#a')
    assert.equal(page.html(), '<ul><li id="b">0?</li><li id="a">1A</li></ul>')
    assert.equal(page.find('#a'), first)
    assert.equal(page.state.$refs.items.length, 2)
  })

  test('v-model reads every kind of control', async () => {
    const data = { text: '', form: { age: 0 }, picks: [], side: '', size: 's', note: '', kind: 'text', any: '' }
    const page = await app(`<input id="text" v-model.trim="text"><input id="age" v-model.number="form.age"><input id="pick" type="checkbox" :value="7" v-model="picks">
      <input id="side" type="radio" value="left" v-model="side"><select v-model="size"><option>s</option><option>l</option></select>
      <textarea v-model.lazy="note"/><input id="any" :type="kind" v-model="any">`, data)
    await page.enter('#text', ' hi ')
    await page.enter('#age', '42')
    await page.click('#pick')
    await page.click('#side')
    await page.enter('select', 'l', 'change')
    await page.enter('textarea', 'late', 'change')
    await page.enter('textarea', 'not yet')
    await page.enter('#any', 'x')
    assert.deepEqual(data, { text: 'hi', form: { age: 42 }, picks: [7], side: 'left', size: 'l', note: 'late', kind: 'text', any: 'x' })
  })

  test('event modifiers filter and stop events', async () => {
    const log = []
    const page = await app('<p @click="log.push(`outer`)"><b @click.stop.once="log.push($event.type)"/><input @keyup.ctrl.enter="e => log.push(e.key)" @[name]="log.push(name)"></p>', { log, name: 'focus' })
    await page.click('b')
    await page.click('b')
    for (const init of [{ key: 'Enter' }, { key: 'a', ctrlKey: true }, { key: 'Enter', ctrlKey: true }]) await page.fire('input', new KeyboardEvent('keyup', init))
    await page.fire('input', new Event('focus'))
    assert.deepEqual(log, ['click', 'outer', 'Enter', 'focus'])
  })

  test('props, events and v-model cross a component', async () => {
    const MyField = await component('<button @click="$emit(`update:fullName`, fullName + mark)">{{ fullName }}</button>', { props: ['fullName', 'mark'], emits: ['update:fullName'] })
    const page = await app('<my-field v-model:full-name="name" v-bind="rest" class="c"/>', { name: 'a', rest: { mark: '!' } }, { components: { MyField } })
    await page.click('button')
    assert.equal(page.html(), '<button class="c">a!</button>')
  })

  test('slots may be scoped, conditional, looped and left out', async () => {
    const Box = await component('<slot name="head">none</slot>|<slot :n="1"/>|<slot v-for="name in [`a`, `b`]" :name/>')
    const page = await app('<Box><template v-if="on" #head>head</template><template #default="{ n, m = n + k }">{{ m }}</template><template v-for="name in names" #[name]>{{ name }}</template></Box>',
      { on: false, k: 1, names: ['a'] }, { components: { Box } })
    assert.equal(page.text(), 'none|2|a')
    await page.set({ on: true, k: 2, names: ['b', 'a'] })
    assert.equal(page.text(), 'head|3|ab')
  })

  test('v-once and v-memo hold their content back', async () => {
    const page = await app('<b v-once>{{ n }}</b><i v-memo="[on]">{{ n }}</i><u v-for="k in 2" :key="k" v-memo="[k === 1 && on]">{{ n }}</u>', { n: 0, on: false })
    await page.set({ n: 1 })
    assert.equal(page.text(), '0000')
    await page.set({ on: true })
    assert.equal(page.text(), '0110')
  })

  test('a custom directive gets its value, argument and modifiers', async () => {
    const mark = (element, { value, arg, modifiers }) => { element.textContent = `${value} ${arg} ${Object.keys(modifiers)}` }
    const page = await app('<p v-mark:[side].a.b="n"/>', { n: 1, side: 'top' }, { directives: { mark } })
    await page.set({ n: 2 })
    assert.equal(page.text(), '2 top a,b')
  })

  test('KeepAlive and Teleport do their jobs', async () => {
    const Count = await component('<b @click="n++">{{ n }}</b>', { data: () => ({ n: 0 }) })
    const target = document.body.appendChild(document.createElement('aside'))
    const page = await app('<KeepAlive><component :is="view"/></KeepAlive><Teleport :to="$options.target">{{ view }}</Teleport>', { view: 'Count' },
      { components: { Count, Other: { render: () => h('hr') } }, target })
    await page.click('b')
    await page.set({ view: 'Other' })
    assert.equal(target.textContent, 'Other')
    await page.set({ view: 'Count' })
    assert.equal(page.html(), '<b>1</b>')
  })

  test('a long static run renders as it is written', async () => {
    const run = '<a class="c" title="&quot;&amp;">&lt;b&gt; \\ ${x} `é😀`</a>'.repeat(8)
    assert.equal((await app(`<p>{{ n }}${run}</p>`, { n: 1 })).html(), `<p>1${run}</p>`)
  })

  test('type syntax leaves the meaning alone', async () => {
    const page = await app('<p @click="(e: Event, by?: number): void => { (row as any).n += by ?? 2 }">{{ [row!.n].map<string>((n: number) => `${n satisfies number}`)[0] }}</p>', { row: { n: 1 } })
    await page.click('p')
    assert.equal(page.text(), '3')
  })
})

test('a .vue file reaches the bindings of its <script setup>', async () => {
  const source = `<script setup lang="ts">
    import Card from './Card.vue'
    const { label: heading = 'x' } = defineProps<{ label?: string }>()
    const n = ref(1), twice = computed(() => n.value * 2), vFocus = {}
    </script>
    <template><card v-focus @click="n++">{{ heading }} {{ twice }}</card></template>
    <style scoped>p {}</style>`
  const Card = { render: ({ $slots }) => h('p', renderSlot($slots, 'default')) }
  const setup = () => {
    const n = ref(1)
    return { Card, n, twice: computed(() => n.value * 2), vFocus: element => element.setAttribute('autofocus', '') }
  }
  const page = mount({ ...await load(source, [], 'Test.vue'), props: { label: { default: 'Sum' } }, setup })
  await page.click('p')
  assert.equal(page.html(), '<p autofocus="">Sum 4</p>')
})
