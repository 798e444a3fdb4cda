// The tree of a Vue 2 template: elements, branches, loops and the three generations of slots.
import { words } from './random.mjs'
import { Attributes } from './vue2-attributes.mjs'

const NATIVE = words('div div div span span p ul li a b button h1 section label td tr option video progress pre svg g math DIV Text menuitem')
const COMPONENTS = words('my-item MyItem Foo foo-bar card transition transition-group keep-alive router-view x:y a.b _a xé')
const VOID = words('br hr img input link col frame')
const ASSET_TAGS = words('img img source video audio image use')
const SLOT_NAMES = words('default default a b head my-slot a.b é 1')
const ODD_MARKUP = ['</p>', '</br>', '</BR>', '</b>', '</input>', '<![if IE]>', '<![endif]>', '<!DOCTYPE html>', '<?php a ?>', '<!-->', '<!--->', '<!-- -->', '<!a>', '<p>a<div>b</div></p>', '<p>a<p>b</p>',
  '<ul><li>a<li>b</li></ul>', '<table><tr><td>a<td>b</td><tr></tr></table>', '<B>a</b>', '<b>a</b c>', '<b a="1""b=2/ c=\'3\'>a</b>', '<b\u00a0a\u3000=\u2003b>a</b>', '<b a=`b`>', '<b a="1" ', '{{a<b}}', '<3', '</ b>',
  '<script type="text/x-template">&amp;<b>{{ a }}</b></script>', '<textarea>\n\n\n&amp;<b>{{ a }}</TEXTAREA x>', '<pre>\n\n a <b> </b>\n</pre>', '<pre><pre></pre>  a  </pre>', '<pre/>\na', '&#123;{ a }}', '{{}}', '{{ }}',
  '{{}}}', '{{{ a }}}', '{{ a\r+ b }}', '{{ a\u2028}} {{ b }}', "{{ 'a  b' }}", '{{ a &lt; b }}']
const BROKEN_MARKUP = ['<b>', '<li>', '<!-- a', '<![a', '<textarea>', '<script>a</script>', '<style>a</style>', '<script type="text/javascript"/>', '<template :key="a"/>', '<slot key="a"/>',
  '<b v-if="a"/>text<b v-else/>', '<b><template #a/></b>', '<Foo v-slot="a"><template #b/></Foo>', '<Foo inline-template/>', '<Foo inline-template>a</Foo>', '<b v-for="a in b"><i v-once/></b>',
  '<input v-for="a in b" v-model="a">', '<input v-model="a" :value="b">']
const BROKEN_ROOTS = ['<b/><i/>', 'text', 'a<b/>', '<b/>\n\ntext', '<template><b/></template>', '<slot/>', '<b v-for="a in b"/>', '<b v-if="a"/><slot v-else/>', '<b/><', '<b/></p>', '<textarea>a', '<style/>']
const ODD_ROOTS = ['', '<!-- a -->', '<b v-else/>', '<script type="a">b</script>', '</p>', '<Foo slot-scope="a">{{ a }}</Foo>', '<b slot="a"/>']

export class Template {
  constructor(random, markup, js, mistakes) {
    Object.assign(this, { random, markup, js, attributes: new Attributes(random, markup, js, mistakes) })
  }

  root() {
    const { random, markup } = this
    if (this.attributes.slips(0.08)) return random.pick(BROKEN_ROOTS)
    const depth = random.weighted([2, 1], [5, 2], [3, 3], [1, 4])
    const element = more => this.#element(depth, more, true)
    const root = random.weighted([85, () => element([])], [14, () => this.#branches(element)], [1, () => random.pick(ODD_ROOTS)])
    const around = () => markup.gap() + random.maybe(0.05, () => markup.comment() + markup.gap())
    return around() + root + around()
  }

  #children(depth) {
    const { random, markup } = this
    return random.list(0, depth > 0 ? 3 : 2, () => markup.gap() + this.#node(depth)).join('') + markup.gap()
  }

  #node(depth) {
    const { random, markup, attributes } = this
    if (attributes.slips(0.06)) return random.pick(BROKEN_MARKUP)
    const element = more => this.#element(depth - 1, more)
    return random.weighted([14, () => markup.text()], [14, () => markup.interpolation(attributes.filtered())], [3, () => markup.comment()], [2, () => random.pick(ODD_MARKUP)],
      [depth > 0 ? 60 : 0, () => random.weighted([12, () => element([])], [3, () => this.#branches(element)], [3, () => this.#loop(element)], [2, () => this.#static(depth)])])
  }

  /** `make` gets the attributes of each branch. */
  #branches(make) {
    const { random, attributes } = this
    const branch = condition => (random.chance(0.1) ? this.#loop(more => make([condition, ...more])) : make([condition]))
    const conditions = [attributes.code('v-if'), ...random.list(0, random.pick([0, 2]), () => attributes.code('v-else-if')), random.maybe(0.5, 'v-else'), random.maybe(0.02, 'v-else')]
    return conditions.filter(Boolean).map(branch).join(this.markup.gap() + random.maybe(0.03, '<!-- -->'))
  }

  #loop(make) {
    const { random, js, attributes } = this
    const source = attributes.value()
    return js.scoped(() => {
      const taken = new Set()
      const aliases = [js.pattern(1, taken), ...random.list(0, 2, () => js.declare(taken))]
      if (random.chance(0.02)) aliases.push(random.pick(['_s', '_l', 'extra']))
      const list = aliases.join(random.pick([', ', ',']))
      const head = random.chance(aliases.length > 1 ? 0.9 : 0.15) ? random.pick([`(${list})`, `(${list})`, `( ${list} )`]) : list
      return make([attributes.code('v-for', `${head}${random.pick([' in ', ' in ', ' of ', '\n  in  '])}${source}`), { key: random.maybe(0.7, () => attributes.either('key', ['a'])) }])
    })
  }

  #static(depth) {
    const { random, markup } = this
    const child = () => markup.gap() + (depth > 0 && random.chance(0.6) ? this.#static(depth - 1) : markup.text())
    return markup.element(random.pick(words('div span b ul')), random.list(0, 2, () => this.attributes.plain()), random.list(0, 3, child).join(''))
  }

  /** `given` holds attributes, and a `{ key }` that only a real element can take. */
  #element(depth, given, isRoot = false) {
    const { random, markup, attributes } = this
    const structural = given.filter(attribute => typeof attribute === 'string')
    const own = (...more) => random.shuffled([...structural, ...more, ...random.list(0, random.pick([0, 1, 2, 4]), () => attributes.any()),
      random.maybe(0.04, 'v-once'), random.maybe(0.02, 'v-pre')])
    const keyed = (...more) => own(...more, given.find(attribute => attribute.key)?.key ?? random.maybe(0.04, () => attributes.either('key', ['a', ''])))
    const field = tag => markup.element(tag, keyed(...attributes.field(tag)), tag === 'input' ? undefined : this.#children(0))
    const asset = tag => markup.element(tag, keyed(...attributes.assets()), ['img', 'source'].includes(tag) ? undefined : '')
    return random.weighted(
      [20, () => markup.element(random.pick(NATIVE), keyed(random.maybe(0.02, () => attributes.model())), this.#children(depth))],
      [12, () => this.#component(depth, keyed)],
      [4, () => field(random.pick(words('input input input textarea select')))],
      [2, () => asset(random.pick(ASSET_TAGS))],
      [1, () => markup.element(random.pick(VOID), keyed())],
      [isRoot ? 0 : 4, () => markup.element('template', random.chance(0.8) ? structural : own(), this.#children(depth))],
      [isRoot ? 0 : 3, () => markup.element('slot', own(random.maybe(0.6, () => attributes.either('name', ['a', 'my-slot', '']))), random.maybe(0.5, () => this.#children(depth)))])
  }

  #component(depth, keyed) {
    const { random, markup, js, attributes } = this
    const isDynamic = random.chance(0.2)
    const tag = isDynamic ? random.pick(words('component component div input tr')) : random.pick(COMPONENTS)
    const own = keyed(random.maybe(isDynamic ? 1 : 0, () => attributes.either('is', ['my-item', 'Foo'])), random.maybe(0.15, () => attributes.model()))
    if (tag === 'input') return markup.element(tag, own)
    const slots = () => random.list(1, 3, () => markup.gap() + (random.chance(0.8) ? this.#slots(depth - 1) : this.#node(depth))).join('') + markup.gap()
    return random.weighted(
      [8, () => markup.element(tag, own, this.#children(depth))],
      [8, () => markup.element(tag, own, slots())],
      [2, () => js.scoped(() => markup.element(tag, [...own, this.#vSlot()], this.#children(depth)))],
      [1, () => markup.element(tag, [...own, 'inline-template'], markup.gap() + this.#element(depth - 1, []) + markup.gap())])
  }

  #slots(depth) {
    const slot = more => this.js.scoped(() => this.#slot(depth, more))
    return this.random.weighted([8, () => slot([])], [2, () => this.#branches(slot)], [1, () => this.#loop(slot)])
  }

  #slot(depth, given) {
    const { random, markup, attributes } = this
    const template = (...more) => markup.element('template', random.shuffled([...given.filter(attribute => typeof attribute === 'string'), ...more]), this.#children(depth))
    const target = () => random.maybe(0.8, () => attributes.either('slot', [...SLOT_NAMES, '', undefined]))
    const scope = name => attributes.code(name, this.#parameters())
    return random.weighted([10, () => template(this.#vSlot())], [2, () => template(target())], [3, () => template(target(), scope(random.pick(['slot-scope', 'slot-scope', 'scope'])))],
      [2, () => this.#element(depth, [...given, target()])], [2, () => this.#element(depth, [...given, target(), scope('slot-scope')])])
  }

  #vSlot() {
    const { random, attributes } = this
    const name = random.chance(0.15) ? attributes.dynamicName() : random.pick(SLOT_NAMES)
    return attributes.code(random.pick([`#${name}`, `#${name}`, `v-slot:${name}`, 'v-slot']), random.chance(0.6) ? this.#parameters() : null)
  }

  #parameters() {
    const { random, js } = this
    if (this.attributes.slips(0.1)) return js.broken()
    return random.weighted([20, () => js.objectPattern()], [12, () => js.declare()], [2, () => random.pick(['', ' ', 'a, b', '...a', 'a = {}', 'a, a', '_empty_', '{ _v }', 'a // note', '{ a }: any', 'a,', 'package'])])
  }
}
