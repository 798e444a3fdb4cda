// The attributes and directives of Vue 3 that shape an element's props.
import { words } from './random.mjs'

const PLAIN = words('id title name href type value alt data-id aria-label role foo foo-bar fooBar tabindex viewBox xlink:href for width slot 1 a.b é _filter_a')
const BOOLEAN = words('disabled checked hidden readonly required multiple selected open draggable')
const RESERVED = words('key ref ref_for ref_key is onClick onFoo on-foo onVnodeMounted innerHTML textContent className htmlFor httpEquiv acceptCharset modelValue __proto__')
const CLASSES = ['a', 'a b', ' a  b ', 'a\n  b', '', 'é\u00a0b', '\u00a0a', 'w-1/2 [&>a]:b', 'a"b']
const STYLES = ['color: red', 'color:red;top:0;', '', ' ', 'a', 'background: url(a;b.png); top : 1px', '/* a; */ top: 0', '--x: 1; fontSize: 2',
  'b: 1; 2: x; 1: y; b: 2', 'content: "a:b"', 'top:;left:0', ':a', 'content: "/* a */\\";"; top: 0', "a: 'b /* c */; d: \\/* e */", 'margin: 0\n  1px']
const EVENTS = words('click click click input keyup keydown keypress submit change foo foo-bar fooBar update:modelValue update:foo-bar contextmenu vue:mounted vue:before-update é Click')
const EVENT_MODIFIERS = words('stop prevent self once capture passive ctrl shift alt meta exact left right middle enter esc space page-down native 13')
const URLS = ['./a.png', './a.png', '../b/c.svg', '@/a.png', '~pkg/a.png', '~/a.png', './a.svg#icon', '#icon', 'a.png', '/a.png', 'https://example.com/a.png',
  '//example.com/a.png', 'data:image/png;base64,AA', '', './a b.png', './a.png?x=1', './é.png', './a%20b.png', '#', '.', '@', '~', '#a/b.png', './a%.png', "./a'.png", '.\\a.png']
const MISTAKES = ['v-if', 'v-if=""', 'v-else', 'v-else-if="a"', 'v-for', 'v-for="a"', 'v-for="a in"', 'v-for="in a"', 'v-bind', 'v-on', '@click', ':a=""', 'v-bind:[a]',
  'v-model', 'v-model=""', 'v-model="a + b"', 'v-model="a()"', 'v-model="a"', 'v-model:a="b"', 'v-show', 'v-html', 'v-text', 'v-html="a"', 'v-text="a"', 'v-slot', '#a',
  'v-memo', ':value', ':value=""', 'v-for="_ctx in a"', 'v-a.b.b', ':a="b, c"', ':a="b; c"', ':key', ':key=""', ':[a="b"', ':[]="a"', 'v-', 'v-:a', ':', '@', ':.a="b"', '@.stop', '@vnode-mounted="a"', '@vnodeMounted="a"', 'a="1" a="2"', 'a=', '=a', 'a"b', 'a<b', 'a=b"c', 'a="1"b="2"', '/ a', ',', 'a=&amp;b', 'a="1" </b', ':a\x0bb="c"']

export class Attributes {
  constructor(random, markup, js) {
    Object.assign(this, { random, markup, js })
  }

  /** A few attributes of any kind that fit every tag. */
  some() {
    const { random } = this
    return random.list(0, random.weighted([5, 1], [4, 2], [2, 3], [1, () => (random.chance(0.05) ? 30 : 5)]), () => random.weighted(
      [8, () => this.plain()], [8, () => this.binding()], [6, () => this.listener()], [5, () => this.classOrStyle()],
      [3, () => this.keyOrRef()], [2, () => this.spread()], [2, () => this.custom()], [1, () => this.#bound('v-show')],
      [1, () => random.pick(['v-cloak', () => this.#merged()])]))
  }

  /** Attributes that let a node be hoisted. */
  static() {
    const { random, markup } = this
    return random.list(0, 2, () => random.weighted(
      [20, () => markup.attribute(random.pick(words('id title data-a aria-label')), this.#text())],
      [14, () => markup.attribute('class', random.pick(CLASSES))],
      [2, () => this.plain()],
      [1, () => markup.attribute('style', random.pick(STYLES))],
      [1, () => markup.directive(random.pick([':id', ':class', ':style', ':key', ':hidden']), this.js.constant())]))
  }

  plain() {
    const { random, markup } = this
    return random.weighted(
      [12, () => markup.attribute(random.pick(PLAIN), this.#text())],
      [3, () => markup.attribute(random.pick([...BOOLEAN, ...PLAIN]), random.pick([undefined, undefined, '', 'true', 'false']))],
      [1, () => markup.attribute(random.pick(RESERVED), random.pick([undefined, 'a', 'b c']))])
  }

  binding() {
    const { random } = this
    const name = random.pick(random.weighted([10, PLAIN], [3, BOOLEAN], [2, RESERVED], [1, ['class', 'style']]))
    const prefix = random.weighted([20, ':'], [3, 'v-bind:'], [1, '.'])
    const modifiers = random.chance(0.12) ? this.#modifiers(words('camel prop attr sync')) : ''
    if (random.chance(0.06)) return `${prefix}${random.pick([...this.js.names, 'foo-bar', 'key', 'ref', 'is', 'class', 'style', 'item'])}${modifiers}`
    return this.#bound(`${prefix}${random.chance(0.1) ? this.dynamicArgument() : name}${modifiers}`)
  }

  listener() {
    const { random } = this
    const event = random.chance(0.1) ? this.dynamicArgument() : random.pick(EVENTS)
    const modifiers = random.chance(0.35) ? this.#modifiers(EVENT_MODIFIERS) : ''
    const code = modifiers && random.chance(0.2) ? random.pick([undefined, '']) : this.js.handler()
    return this.markup.directive(`${random.weighted([8, '@'], [1, 'v-on:'])}${event}${modifiers}`, code)
  }

  classOrStyle() {
    const { random, markup, js } = this
    return random.weighted(
      [4, () => markup.attribute('class', random.pick(CLASSES))],
      [2, () => markup.attribute('style', random.pick(STYLES))],
      [5, () => markup.directive(random.pick([':class', ':style']), random.pick([
        () => js.value(), () => js.object(1), () => `[${js.value()}, ${js.literal()}]`, () => js.constant()]))])
  }

  keyOrRef() {
    const { random, markup } = this
    return random.pick([() => this.key(), () => this.key(), () => markup.attribute('ref', random.pick([...this.js.names, 'el', 'a-b'])),
      () => markup.directive(':ref', random.pick([() => this.js.value(), () => this.js.callback(1)]))])
  }

  key() {
    return this.random.weighted([8, () => this.#bound(':key')], [2, () => `key="${this.random.pick(['a', 'b', '1', ''])}"`], [1, ':key'])
  }

  spread() {
    const { random } = this
    return random.chance(0.15) ? 'v-bind="$attrs"' : this.#bound(random.weighted([8, 'v-bind'], [4, 'v-on'], [1, 'v-bind.prop'], [1, 'v-on.stop']))
  }

  custom() {
    const { random } = this
    const argument = random.maybe(0.3, () => `:${random.pick(['a', 'a-b', 'a:b', () => this.dynamicArgument()])}`)
    const name = `v-${random.pick(words('focus focus my-dir tooltip a_b é is'))}${argument}${random.chance(0.3) ? this.#modifiers(words('a b-c 1')) : ''}`
    return random.chance(0.7) ? this.#bound(name) : name
  }

  model(onComponent) {
    const { random, js } = this
    const argument = onComponent ? random.maybe(0.5, () => `:${random.pick(['title', 'foo-bar', 'modelValue', 'model-value', () => this.dynamicArgument()])}`) : ''
    const modifiers = random.chance(0.3) ? this.#modifiers(words('lazy number trim a-b')) : ''
    return this.markup.directive(`v-model${argument}${modifiers}`, js.target())
  }

  /** v-html or v-text, for an element without children. */
  content() {
    return this.#bound(this.random.pick(['v-html', 'v-text']))
  }

  /** v-once or v-memo. */
  caching() {
    const { random, js } = this
    return random.chance(0.55) ? 'v-once' : this.markup.directive('v-memo', random.pick(['[]', () => `[${js.value()}]`, () => `[${js.name()}, ${js.path()}]`, () => js.name()]))
  }

  url(name) {
    const { random } = this
    const candidate = () => `${random.pick(random.weighted([6, URLS.slice(0, 4)], [3, URLS], [1, ['data:image/png;base64,AA']]))}${random.pick(['', ' 2x', '  100w', ' 1.5x'])}`
    return this.markup.attribute(name, name === 'srcset' ? random.list(1, 3, candidate).join(random.pick([', ', ',', ',\n  '])) : random.pick(URLS))
  }

  dynamicArgument() {
    const { js } = this
    return `[${this.random.pick([() => js.name(), () => js.name(), () => js.path(), () => `${js.name()}+${js.name()}`, () => `\`a-\${${js.name()}}\``, '1', "'a'", () => `${js.name()}[0]`])}]`
  }

  mistake() {
    const { random } = this
    if (random.chance(0.6)) return random.pick(MISTAKES)
    return this.markup.directive(random.pick([':a', '@click', 'v-if', 'v-show', 'v-focus', 'v-bind', 'v-slot']), this.js.broken())
  }

  /** Attributes that end up under one key. */
  #merged() {
    const { random } = this
    const names = random.pick([words('@click.stop @click.prevent v-on:click.self :onClick.camel'), words('v-bind:class :class.camel :class.attr'), words('v-bind:style :style.camel .style')])
    return random.sample(2, 3, names).map(name => this.#bound(name)).join(' ')
  }

  #bound(name) {
    return this.markup.directive(name, this.js.value())
  }

  #modifiers(names) {
    return this.random.sample(1, this.random.pick([1, 1, 2, 3]), names).map(name => `.${name}`).join('')
  }

  #text() {
    return this.random.chance(0.7) ? this.random.pick(['a', 'b', 'a b', '1', '']) : this.markup.text()
  }
}
