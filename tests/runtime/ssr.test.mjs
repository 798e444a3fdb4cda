// Renders hostile text with Vue's server renderer, then hydrates it with vtc's client output.
import './dom.mjs'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createSSRApp, nextTick } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { load, strict } from './load.mjs'

const HOSTILE = ['<img src=x onerror=go()>', '"><img src=x>', "'><img src=x>", '</textarea></title></script><img>', '--><img><!--', '`+go()+`${go()}', '\\`\\${a}\\',
  '\\u0041\\x', '&amp;&lt;img&gt;', '{{ go() }}', '"+go()+"', "$& $1 $' %s", 'é\u2028😀']

const text = host => host.querySelector('#it').textContent
const title = host => host.querySelector('#it').getAttribute('title')
const value = host => host.querySelector('#it').value

/** Places for the text as written in the template, at `@`, and how to read it back. */
const WRITTEN = [
  ['<p id="it">@</p>', text],
  ['<div><p id="it" title="@"/></div>', title],
  ['<p id="it" title="@" v-bind="{}"/>', title],
  ['<div><p id="it" class="@"/></div>', host => host.querySelector('#it').className],
  ['<div><p id="it" class="@" :class="{}"/></div>', host => host.querySelector('#it').className],
  ['<div><pre id="it">@</pre></div>', text],
  ['<div><textarea id="it">@</textarea></div>', value],
  ['<div><p id="it" v-pre>@</p></div>', text],
  ['<div><input id="it" type="radio" value="@" v-model="s"></div>', value],
  ['<select v-model="s"><option id="it" value="@">a</option></select>', value],
  ['<div><Box id="it" title="@"/></div>', title],
  ['<Box id="it">@</Box>', text],
  ['<Box id="it"><template v-if="s" #default>@</template></Box>', text],
  ['<p id="it"><slot>@</slot></p>', text],
  ['<p id="it"><template v-for="n in 1">@</template></p>', text],
  ['<div><TransitionGroup id="it" tag="p" title="@"/></div>', title],
  [`<div>{{ 1 + n }}${'<b title="@">@</b>'.repeat(6)}<b id="it">@</b></div>`, text],
  ['<svg><text id="it">@</text></svg>', text],
]

/** Places for the text as the value of `s`. */
const BOUND = [
  ['<p id="it">{{ s }}</p>', text],
  ['<p id="it" v-text="s"/>', text],
  ['<p id="it" :title="s"/>', title],
  ['<div><p id="it" :title="`${s}`"/></div>', title],
  ['<div><p id="it" :[`title`]="s"/></div>', title],
  ['<div><p id="it" v-bind="{ title: s }"/></div>', title],
  ['<div><p id="it" :class="s"/></div>', host => host.querySelector('#it').className],
  ['<div><input id="it" v-model="s"></div>', value],
  ['<div><input id="it" :type="`text`" v-model="s"></div>', value],
  ['<div><textarea id="it" v-model="s"/></div>', value],
  ['<div><textarea id="it" :value="s"/></div>', value],
  ['<textarea id="it" v-bind="{ value: s }"/>', value],
  ['<Box id="it" :given="s" v-slot="{ given }">{{ given }}</Box>', text],
  ['<component is="p" id="it">{{ s }}</component>', text],
  ['<Suspense><p id="it">{{ s }}</p></Suspense>', text],
  ['<Transition><p v-if="s" id="it">{{ s }}</p></Transition>', text],
]

const both = async (template, options) => ({ server: await load(template, ['--ssr', ...options]), client: await load(template, options) })

/** `inspect` sees the host element once the server's HTML is parsed, and again once it is hydrated. */
async function renderAndHydrate(compiled, box, s, inspect) {
  const app = side => strict(createSSRApp({ ...compiled[side], data: () => ({ s, n: 0 }), components: { Box: { ...box[side], props: ['given'] } } }))
  const host = document.body.appendChild(document.createElement('div'))
  host.innerHTML = await renderToString(app('server'))
  inspect(host)
  app('client').mount(host)
  inspect(host)
  return host
}

const asMarkup = hostile => hostile.replace(/[&<>"{]/g, c => `&#${c.charCodeAt(0)};`)

for (const options of [[], ['--dev']]) {
  const box = await both('<section><slot :given/></section>', options)
  const staysText = (read, hostile) => host => {
    assert.equal(read(host), hostile)
    assert.equal(host.querySelector('img'), null)
  }

  for (const [template, read] of WRITTEN) {
    test(`written text stays text in ${template.slice(0, 70)} ${options}`, async () => {
      // Vue reads \u2028 in a class as a space.
      for (const hostile of HOSTILE.filter(item => !(template.includes('class') && item.includes('\u2028')))) {
        await renderAndHydrate(await both(template.replaceAll('@', () => asMarkup(hostile)), options), box, 'a', staysText(read, hostile))
      }
    })
  }

  for (const [template, read] of BOUND) {
    test(`bound text stays text in ${template} ${options}`, async () => {
      const compiled = await both(template, options)
      for (const hostile of HOSTILE) await renderAndHydrate(compiled, box, hostile, staysText(read, hostile))
    })
  }

  test(`a comment stays a comment ${options}`, async () => {
    for (const hostile of HOSTILE.filter(item => !item.includes('-->'))) {
      await renderAndHydrate(await both(`<p id="it"><!--${hostile}--></p>`, ['--comments', ...options]), box, 'a',
        staysText(host => host.querySelector('#it').firstChild.data, hostile))
    }
  })

  test(`a hydrated page keeps the server's elements and reacts ${options}`, async () => {
    const compiled = await both('<Box><button @click="n++">{{ s }}</button><i v-for="k in n + 1" :key="k" v-show="k > 1">{{ k }}</i><b v-if="n">!</b></Box>', options)
    const buttons = new Set()
    const host = await renderAndHydrate(compiled, box, 'go', page => buttons.add(page.querySelector('button')))
    host.querySelector('button').click()
    await nextTick()
    assert.equal(buttons.size, 1)
    assert.equal(host.textContent, 'go12!')
  })
}
