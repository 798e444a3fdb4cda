// The attributes and directives of a Vue 2 element, apart from those that shape the tree.
import { words } from './random.mjs'

const PLAIN_NAMES = words('id title data-id aria-label fooBar foo-bar value type checked selected muted disabled name href xlink:href é 1 a.b a:b inner-html')
const PLAIN_VALUES = [undefined, '', 'a', 'two words', 'button', 'a\n    b', '&amp;&lt;&gt;&quot;&#39;', '&nbsp;&#10;&copy', 'a"b', "it's", 'a\\b', 'é😀', '\u2028', '{ a }', '{{', '<b>', '/', '\t']
const CLASSES = ['a', 'a b', ' a  b ', 'a\n    b', '', ' ', 'a\u00a0b', 'é "b"', undefined]
const STYLES = ['color: red', 'color:red;top:0;', ' a : b ; ; c', 'a: url(x;y); b: 1', 'a: 1; b: (2)', 'a: 1; a: 2; b: 3', '2: a; 1: b; x: c; 01: d', 'a:\n    1;\n    b: 2\n    3', '/* a: b */ c: d',
  'a: "b:c"', ':a', 'a:', '', ' ', '__proto__: a', '--é: \u2028x', 'a: b) ; c: d']
const URLS = ['./a.png', '../a b.png', '@/a.png', '~pkg/a.png', '~/a.png', '/a.png', 'a.png', './a.svg#b', './a b.svg?c=d#e f', '#a', '~#a', '.\\a.png', '.\\a.svg#\\b', 'https://a.b/c.png', '//a.b/c', '~//a.b',
  'data:image/png;base64,AA', '~data:a', '', '.', './é.png#"']
const EVENTS = words('click click click input change blur keyup keydown my-event myEvent update:a hook:mounted 1 é contextmenu')
const EVENT_MODIFIERS = words('stop prevent self once capture native ctrl shift alt meta exact left middle right enter esc tab space up down delete page-down 13 007 0 -1 5a')
const BIND_MODIFIERS = words('prop camel sync sync other')
const CUSTOM = words('v-show v-show v-focus v-my-dir v-myDir v-cloak v-a:b v-a:b.c.d v-a.2.1.b v-a: v-a:b:c v-é v-a..b v-a.b.b')
const FILTERS = ['upper', 'upper', 'my-filter', 'a.b', 'pad()', 'pad( )', 'é']
const ARGUMENTS = words('a a name item.id a+b a[0] a?b:c `a${b}` a||b a-b 1')
// Values that are no expression alone, or that strict code refuses before they are prefixed.
const ODD_VALUES = ['a, b', 'a,', '...rows', 'a) + (b', 'a // note', 'a /* note */', '/* note */ a', 'package', 'package.name', 'private || static', 'delete a', 'await', 'yield', 'let', '010', "'\\01'",
  'a | 0', 'a || b | upper', "'|' | upper", '(a | b)', '/|/.test(a)', 'a\n / b | upper', 'a < b > (c)', '_vm', '_c', '_s(a)', '$event', 'arguments', 'this.a', 'a\u00a0', 'import.meta.url', '_filter_a + 1',
  '\n{ a: 1, b: 2 }', '\n{ a }', '\nfunction () {}', '[...a] = b', ' ']
const ODD_HANDLERS = ['', ' ', 'go();', 'go();;', 'go(a)(b)', "go('(')", "go(')')", "a['b']", 'a["b"].c[0][d]', 'a[b.c]', 'a[01]', 'go // note', 'go(); a++ // note', 'api.delete(a)', '$delete(a, b)', "go('delete(a)')",
  'go(`${typeof(a)}`)', 'void (0)', 'if (a) go()', '\nif (a) go()', 'a; return', 'return', '{ go() }', '{ a: 1 }', 'function () { go(); go() }', 'function go($event) { $event }', 'async () => go()', 'a => b, c',
  '(a = go()) => a', 'go, a', 'a; let $event', 'a; var x = 1; go(x)', 'class {}', 'true', 'a; for (let i = 0; i < n; i++) go(i)']
const ODD_TARGETS = ['a[b]', 'a[b].c', 'a.b[c[0]]', "a['b]']", 'a[b][c]', ' a ', ' a.b ', 'a . b', '[a]', 'a?.b', 'a + b', 'a.b + c', 'go()', '1', 'a | upper', 'a.b | upper', '(a.b)', '', 'a[`b`]', 'package']
const MISTAKES = ['id="a" id="b"', 'title="{{ a }}"', 'class="{{ a }}"', 'style="top: {{ a }}"', ':title=""', ':title', ':[a+"b"]="c"', ':[a + b]="c"', '@click.prevent.passive="go"', 'v-on.stop="on"',
  'constructor="a"', 'v-for="rows"', 'v-for="1 in rows"', 'v-for="(a,) in rows"', 'v-for="a in "', 'v-for="(a, a) in rows"', 'v-for="a = 1 in rows"', 'v-else', 'v-else-if="a"', 'v-slot', '#', '#a #b', 'v-bind',
  'v-on', 'v-model', 'slot="a" v-slot:b', ':__proto__="a" v-bind:__proto__="b"', 'a\\="b"', ':[]="a"', '@[]="a"', 'v-if', 'v-for', ':key=""', ':class=" "', 'v-bind:ref=""', 'class class="a"', 'is is="b"']

export class Attributes {
  constructor(random, markup, js, mistakes) {
    Object.assign(this, { random, markup, js, mistakes })
  }

  /** True at most `mistakes` times in a template. */
  slips(probability) {
    return this.mistakes > 0 && this.random.chance(probability) && this.mistakes-- > 0
  }

  value() {
    const { random, js } = this
    if (this.slips(0.04)) return js.broken()
    return random.chance(0.012) ? random.pick(ODD_VALUES) : js.value()
  }

  filtered() {
    const { random } = this
    const filter = () => (random.chance(0.7) ? random.pick(FILTERS) : `pad(${random.list(1, 2, () => this.js.value()).join(', ')})`)
    return this.value() + random.maybe(0.15, () => random.list(1, 2, () => random.pick([' | ', ' | ', '|', '\n  | ']) + filter()).join(''))
  }

  /** With `code` null, the bare name. */
  code(name, code = this.value()) {
    // Vue 2 decodes no numeric entity here but `&#39;`.
    return this.markup.directive(name, code ?? undefined).replaceAll('&#62;', '&gt;')
  }

  bound(name, code = this.filtered()) {
    return this.code(this.random.pick([':', ':', ':', 'v-bind:']) + name, code)
  }

  /** In its plain or its bound form. */
  either(name, values) {
    return this.random.chance(0.5) ? this.markup.attribute(name, this.random.pick(values)) : this.bound(name)
  }

  dynamicName() {
    return `[${this.random.pick(ARGUMENTS)}]`
  }

  /** Attributes that leave an element static. */
  plain() {
    const { random, markup } = this
    return random.weighted([4, () => markup.attribute(random.pick(PLAIN_NAMES), random.pick(PLAIN_VALUES))], [3, () => markup.attribute('class', random.pick(CLASSES))],
      [1, () => markup.attribute('style', random.pick(STYLES))])
  }

  any() {
    const { random } = this
    if (this.slips(0.08)) return random.pick(MISTAKES)
    return random.weighted(
      [12, () => this.plain()], [8, () => this.#binding()], [8, () => this.#listener()], [3, () => this.bound(random.pick(['class', 'style']))],
      [3, () => this.code(random.pick([...CUSTOM, () => `v-a:${this.dynamicName()}${random.maybe(0.3, '.b')}`]), random.chance(0.8) ? this.value() : null)],
      [2, () => this.either('ref', ['a', 'my-ref', ''])], [1, () => this.code(random.pick(['v-text', 'v-html']), random.maybe(0.95, () => this.value()))],
      [2, () => this.code(random.pick(['v-bind', 'v-bind', 'v-on', 'v-bind.prop', 'v-bind.sync', 'v-bind.prop.sync']))])
  }

  model() {
    return this.code(`v-model${this.#modifiers(0.3, words('trim number lazy other'))}`, this.#target())
  }

  /** What v-model looks at on a form field. */
  field(tag) {
    const { random } = this
    const isChoice = tag === 'input' && random.chance(0.4)
    const type = isChoice ? random.pick(['type="checkbox"', 'type="radio"', () => this.bound('type')])
      : random.pick(['', '', 'type="text"', 'type="range"', 'type="button"', 'type=""', () => random.maybe(0.2, 'type="file"'), () => this.code('v-bind')])
    const values = isChoice ? random.sample(0, 3, words('value true-value false-value')) : random.sample(0, random.chance(0.05) ? 1 : 0, ['value'])
    return [type, random.maybe(0.85, () => this.model()), ...values.map(name => this.either(name, ['a', '', 'true', '"'])), random.maybe(0.05, 'type="radio"')]
  }

  /** What may become a `require` call. */
  assets() {
    const { random, markup } = this
    const candidate = () => random.pick(URLS) + random.pick(['', ' 2x', '  100w', '\n    1x', ' 1x more'])
    return [...random.sample(1, 2, words('src src poster href xlink:href')).map(name => markup.attribute(name, random.pick(URLS))),
      random.maybe(0.3, () => markup.attribute('srcset', random.list(1, 3, candidate).join(random.pick([',', ', ', ',\n    '])))), random.maybe(0.05, ':src=\'"./a.png"\'')]
  }

  #target() {
    return this.random.chance(0.06) ? this.random.pick(ODD_TARGETS) : this.js.target()
  }

  #modifiers(probability, names) {
    return this.random.maybe(probability, () => this.random.list(1, 3, () => `.${this.random.pick(names)}`).join(''))
  }

  #binding() {
    const { random } = this
    const modifiers = this.#modifiers(0.2, BIND_MODIFIERS)
    const name = random.chance(0.12) ? this.dynamicName() : random.pick(PLAIN_NAMES)
    return this.bound(name + modifiers, modifiers.includes('sync') ? this.#target() : this.filtered())
  }

  #listener() {
    const { random, js } = this
    const name = random.chance(0.1) ? this.dynamicName() : random.pick(EVENTS)
    const modifiers = random.chance(0.01) ? '.ctrl.shift.alt.meta.exact' : this.#modifiers(0.4, EVENT_MODIFIERS)
    const passive = random.maybe(modifiers.includes('prevent') ? 0 : 0.04, '.passive')
    const handler = random.weighted([40, () => js.handler()], [3, () => random.pick(ODD_HANDLERS)], [1, () => this.value()], [1, null])
    return this.code(`${random.pick(['@', '@', '@', 'v-on:'])}${name}${modifiers}${passive}`, handler)
  }
}
