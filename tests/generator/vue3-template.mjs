// The tree of a Vue 3 template. Each template favours a few kinds of node, so that features which
// are rare one by one still meet often.
import { words } from './random.mjs'
import { Attributes } from './vue3-attributes.mjs'

const CONTAINERS = words('div div div p span ul li b a section button label h1 form')
const ODD_CONTAINERS = words('table tbody tr td th caption colgroup select option optgroup template x-card noscript iframe meta details dialog center')
const COMPONENTS = words('Foo Foo my-item MyItem FooBar foo-bar Card x-card ui.Button Foo.Bar title-bar Title count Café a_b a-b Foo.a-b router-link')
const SLOT_NAMES = words('default default header item foo-bar a.b 1 é _')
const KINDS = { text: 10, interpolation: 10, comment: 2, element: 16, component: 8, builtIn: 2, outlet: 3, conditional: 6, loop: 5,
  control: 2, staticTree: 3, staticRun: 1, asset: 1, foreign: 1, verbatim: 1 }

export class Template {
  constructor(random, markup, js, { componentName, mistakes }) {
    Object.assign(this, { random, markup, js, mistakes })
    this.components = [...COMPONENTS, componentName, componentName.toLowerCase()]
    this.attributes = new Attributes(random, markup, js)
    this.budget = random.weighted([3, 3], [4, 6], [3, 10], [1, 20])
    this.cachingRate = random.pick([0, 0.02, 0.05, 0.3])
    const favoured = random.sample(0, 3, Object.keys(KINDS))
    this.kinds = Object.entries(KINDS).map(([kind, weight]) => [favoured.includes(kind) ? weight + 20 : weight, kind])
  }

  root() {
    const { random } = this
    const doctype = random.maybe(0.005, '<!DOCTYPE html>')
    return doctype + random.weighted([5, () => this.#spaced([this.element()])], [3, () => this.children(1, 1)], [3, () => this.children(0, 4)])
  }

  children(least = 0, most = 3) {
    return this.#spaced(this.random.list(least, most, () => this.node()))
  }

  node() {
    if (this.budget-- <= 0) return this.random.pick([() => this.text(), () => this.interpolation(), () => this.staticTree(0)])
    return this[this.random.weighted(...this.kinds)]()
  }

  text() {
    return this.markup.text()
  }

  comment() {
    return this.markup.comment()
  }

  interpolation() {
    return this.markup.interpolation(this.#errs() ? this.random.pick(['', () => this.js.broken()]) : this.js.value())
  }

  // Each kind of tag takes the structural directives that it must carry.

  element(structural = []) {
    const { random, attributes } = this
    const tag = random.pick(random.chance(0.12) ? ODD_CONTAINERS : CONTAINERS)
    return random.weighted(
      [30, () => this.#tag(tag, structural, this.children())],
      [3, () => this.#tag(random.pick(words('br hr input img')), structural)],
      [2, () => this.#tag(tag, [...structural, attributes.content()], '')],
      [1, () => this.#tag(tag, [...structural, random.pick(['is="vue:my-item"', 'is="vue:Foo"', 'is="x-card"', ':is="a"'])], this.children())])
  }

  component(structural = []) {
    const { random, attributes, markup } = this
    const own = [...structural, ...random.list(0, random.chance(0.25) ? 2 : 0, () => attributes.model(true)), random.maybe(0.02, () => attributes.content())]
    const dynamic = random.chance(0.15)
    const tag = random.pick(dynamic ? ['component', 'component', 'Component'] : this.components)
    if (dynamic) own.push(random.weighted([8, () => markup.directive(':is', this.js.value())], [3, 'is="Foo"'], [1, ':is'], [1, 'is'], [1, '']))
    return this.#withSlots(tag, own)
  }

  builtIn(structural = []) {
    const { random, markup, js } = this
    const either = name => random.pick([`${name}="${random.pick(['ul', '#a', 'b'])}"`, () => markup.directive(`:${name}`, js.value())])
    const single = () => this.#spaced([random.maybe(0.1, () => this.comment()),
      random.pick([() => this.element([random.maybe(0.4, 'v-show="on"')]), () => this.component(), () => this.conditional(), () => this.outlet()])])
    const tag = (names, own, content) => this.#tag(random.pick(words(names)), [...structural, ...own], content)
    return random.pick([
      () => tag('Teleport teleport', [random.maybe(0.95, () => either('to')), random.maybe(0.3, () => random.pick(['disabled', either('disabled')]))], this.children()),
      () => tag('KeepAlive keep-alive', [random.maybe(0.3, () => either('include'))], random.chance(0.9) ? single() : this.children()),
      () => tag('Transition transition Transition BaseTransition base-transition', [random.maybe(0.3, 'appear'), random.maybe(0.3, () => either('name'))], random.chance(0.95) ? single() : this.children()),
      () => tag('TransitionGroup transition-group', [random.maybe(0.6, () => either('tag')), random.maybe(0.3, () => either('name'))], random.chance(0.5) ? this.loop() : this.children()),
      () => tag('Suspense suspense', [], this.children(1, 1) + random.maybe(0.6, () => this.#slotTemplate('fallback'))),
      () => this.#withSlots(random.pick(words('Suspense KeepAlive Transition TransitionGroup')), structural),
    ])
  }

  outlet(structural = []) {
    const { random, markup, attributes } = this
    const name = random.weighted([4, ''], [4, () => markup.attribute('name', random.pick(SLOT_NAMES))], [2, () => markup.directive(':name', this.js.value())], [1, () => random.pick([':name', 'name'])])
    const props = random.list(0, 2, () => random.weighted([4, () => attributes.binding()], [3, () => attributes.plain()], [1, () => attributes.spread()],
      [1, () => attributes.listener()], [1, () => attributes.keyOrRef()], [1, () => attributes.classOrStyle()]))
    return markup.element('slot', this.#arranged([...structural, name, ...props]), random.maybe(0.4, () => this.children(1, 2)))
  }

  control(structural = []) {
    const { random, markup, attributes, js } = this
    const value = (name = 'value') => random.pick(['', `${name}="a"`, () => markup.directive(`:${name}`, js.value())])
    const model = [...structural, random.maybe(0.85, () => attributes.model(false))]
    const type = () => random.weighted([3, ''], [3, 'type="checkbox"'], [3, 'type="radio"'], [2, 'type="text"'], [1, 'type="number"'], [1, () => random.pick(['type', 'type="file"', ':type'])],
      [3, () => markup.directive(':type', js.value())], [2, () => attributes.spread()])
    const option = (extra = []) => this.#tag('option', [value(), ...extra], this.text())
    const choice = () => random.weighted([5, option], [1, () => js.scoped(() => option([this.#for()]))], [1, () => option([this.#condition('v-if')])],
      [1, () => markup.element('optgroup', [], choice())], [1, () => js.scoped(() => markup.element('template', [random.pick([() => this.#for(), 'v-if="a"'])], choice()))])
    return random.weighted(
      [6, () => {
        const kind = type()
        const checkable = /checkbox|radio|:type/.test(kind) || random.chance(0.1)
        return this.#tag('input', [...model, kind, checkable ? value() : '', random.maybe(0.15, () => value('true-value')), random.maybe(0.1, () => value('false-value'))])
      }],
      [2, () => this.#tag('textarea', [...model, random.maybe(model.at(-1) ? 0.05 : 0.8, value)], random.maybe(0.5, () => this.#rawText()))],
      [2, () => this.#tag('select', [...model, random.maybe(0.2, 'multiple')], this.#spaced(random.list(0, 3, choice)))])
  }

  conditional() {
    return this.#branches(directive => this.#carrier([directive, this.random.maybe(0.15, () => this.attributes.key())]))
  }

  loop(structural = []) {
    const { random, js } = this
    return js.scoped(() => this.#carrier([...structural, this.#for(), random.maybe(0.6, () => this.attributes.key())], false))
  }

  staticTree(depth = 2) {
    const { random, markup, attributes } = this
    const child = () => random.weighted([12, () => this.text()], [depth ? 12 : 0, () => this.staticTree(depth - 1)], [1, () => this.comment()],
      [random.below(2), () => markup.interpolation(this.js.constant())])
    if (random.chance(0.1)) return markup.element(random.pick(words('br hr input')), attributes.static())
    return markup.element(random.pick(random.chance(0.04) ? ODD_CONTAINERS : CONTAINERS), attributes.static(), this.#spaced(random.list(0, 2, child)))
  }

  /** About as many static nodes as Vue folds into an HTML string. */
  staticRun() {
    const { random } = this
    const odd = () => random.pick([() => this.text(), () => this.comment(), () => this.node(), () => this.asset(), '<svg><path d="M0"/></svg>', '<pre>\n\na</pre>',
      '<select><option value="a">a</option></select>', '<math><mi mathvariant="bold">a</mi></math>', '<b v-pre>{{ a }}</b>', '<textarea>a &lt;</textarea>'])
    const many = () => this.#spaced(random.list(4, 9, () => (random.chance(0.1) ? odd() : this.staticTree(random.below(2)))))
    const run = random.chance(0.7) ? many() : random.pick(['<br>', '<b>a</b>', '<p><i/></p>']).repeat(random.pick([6, 7, 9, 10, 11, 19, 20, 21]))
    return random.chance(0.3) ? this.markup.element('div', this.attributes.static(), run) : run
  }

  asset(structural = []) {
    const { random, attributes, markup } = this
    const [tag, ...names] = words(random.pick(['img src', 'img src', 'img srcset src', 'source src srcset', 'video src poster', 'image href xlink:href', 'use href xlink:href', 'a href']))
    const own = [...structural, ...random.sample(1, 2, names).map(name => attributes.url(name))]
    const content = /img|source/.test(tag) ? undefined : ''
    return random.chance(0.5) ? this.#tag(tag, own, content) : markup.element(tag, own, content)
  }

  foreign(structural = []) {
    const { random } = this
    const inside = (tags, content) => this.#tag(random.pick(words(tags)), [], content)
    const shape = () => random.pick([() => inside('path circle linearGradient a', ''), () => inside('g text', shape()), () => this.node(),
      () => inside('foreignObject desc title', this.children()), '<![CDATA[ a <b> {{ c }} ]]>', '<textarea><b>a</b></textarea>'])
    const formula = () => random.pick([() => inside('mi mo mtext mrow', this.children(0, 1)), '<mi><mglyph/><div>a</div></mi>',
      () => `<annotation-xml${random.pick(['', ' encoding="text/html"', ' encoding="application/xhtml+xml"'])}>${random.pick([() => this.node(), '<svg><g/></svg>'])}</annotation-xml>`])
    return random.chance(0.75) ? this.#tag('svg', structural, this.#spaced(random.list(0, 3, shape))) : this.#tag('math', structural, this.#spaced(random.list(0, 2, formula)))
  }

  /** The places where markup or spacing is read in another way. */
  verbatim(structural = []) {
    const { random } = this
    return random.weighted(
      [8, () => this.#tag('pre', structural, random.pick(['', '\n', '\r\n', '\n\n']) + this.children())],
      [8, () => this.#tag(random.pick(words('div p Foo template slot textarea pre')), [...structural, 'v-pre'], this.children())],
      [3, () => this.#tag(random.pick(['textarea', 'title']), structural, this.#rawText())],
      [1, () => this.#tag(random.pick(['script', 'style']), structural, this.#rawText())])
  }

  #rawText() {
    const { random } = this
    return random.list(1, 3, () => random.pick([() => this.text(), () => this.interpolation(), '\n', '{ a', '<b>a</b>', '<!-- a -->', '</text>'])).join('')
  }

  #carrier(structural, mayLoop = true) {
    const { random, markup } = this
    const wrapped = () => markup.element('template', this.#arranged(structural), random.chance(0.5) ? this.children(1, 1) : this.children())
    if (mayLoop && random.chance(0.1)) return this.loop(structural.slice(0, 1))
    return random.weighted([10, () => this.element(structural)], [8, wrapped], [5, () => this.component(structural)], [2, () => this.outlet(structural)],
      [3, () => this[random.pick(words('builtIn builtIn control control asset foreign verbatim'))](structural)])
  }

  #branches(branch) {
    const { random, markup } = this
    const directives = [this.#condition('v-if'), ...random.list(0, random.pick([0, 1, 2]), () => this.#condition('v-else-if'))]
    if (random.chance(0.45)) directives.push('v-else')
    if (this.#errs()) directives.push(random.pick(['v-else', 'v-else-if="a"']))
    const between = () => markup.gap() + random.maybe(0.12, () => this.comment() + markup.gap()) + (this.#errs() ? this.node() : '')
    return directives.map(branch).reduce((chain, next) => chain + between() + next)
  }

  #condition(name) {
    return this.markup.directive(name, this.js.value())
  }

  /** Declares the aliases, so call it within `js.scoped`. */
  #for() {
    const { random, js } = this
    const source = random.weighted([6, () => js.name()], [4, () => js.value()], [2, '3'], [1, '[1, 2]'])
    const taken = new Set()
    const [value, name] = [() => js.pattern(random.between(0, 2), taken), () => js.declare(taken)]
    const aliases = random.weighted([12, value], [8, () => `(${value()}, ${name()})`], [2, () => `(${value()}, ${name()}, ${name()})`],
      [3, () => random.pick([() => `(${value()})`, () => `${name()},${name()}`, () => `(, ${name()})`, () => `(${name()}, , ${name()})`, () => `( , , ${name()} )`, '()',
        () => `(${name()} = ${js.name()}, ${name()})`, () => `(${name()}${js.typescript ? ': Row' : ''}, ${name()})`])])
    return this.markup.directive('v-for', `${aliases}${random.weighted([12, ' in '], [3, ' of '], [1, '\n  in  '])}${source}`)
  }

  #withSlots(tag, own) {
    const { random, js } = this
    const names = random.shuffled(SLOT_NAMES.slice(1))
    const name = () => (random.chance(0.2) ? this.attributes.dynamicArgument() : (this.#errs() ? names.at(-1) : names.pop()) ?? 'header')
    const slot = () => random.weighted(
      [8, () => this.#slotTemplate(name())],
      [3, () => this.#branches(directive => this.#slotTemplate(name(), [directive]))],
      [2, () => js.scoped(() => this.#slotTemplate(undefined, [this.#for(), random.maybe(0.2, () => this.attributes.key()), random.maybe(0.1, 'v-if="a"')]))],
      [3, () => random.pick([() => this.node(), () => this.node(), () => this.comment(), () => this.comment(), '\u00a0', () => this.#slotTemplate('')])])
    return random.weighted(
      [3, () => this.#tag(tag, own, '')],
      [4, () => this.#tag(tag, own, this.children())],
      [2, () => js.scoped(() => this.#tag(tag, [...own, this.#slotDirective(random.pick(['', 'default', name]))], this.#errs() ? slot() : this.children()))],
      [4, () => this.#tag(tag, own, this.#spaced(random.list(1, 3, slot)))])
  }

  #slotTemplate(name = this.attributes.dynamicArgument(), structural = []) {
    this.budget--
    return this.js.scoped(() => this.markup.element('template', this.#arranged([...structural, this.#slotDirective(name)]), this.children(0, 2)))
  }

  #slotDirective(name) {
    const { random, js } = this
    const parameters = random.weighted([8, undefined], [3, () => js.declare()], [5, () => js.objectPattern(random.between(1, 2))],
      [1, () => random.pick(['', () => `${js.objectPattern()} = {}`, () => `${js.objectPattern()}${js.typescript ? ': { a: T }' : ''}`])])
    return this.markup.directive(name ? `${random.weighted([4, '#'], [1, 'v-slot:'])}${name}` : random.weighted([8, 'v-slot'], [1, '#']), parameters)
  }

  #tag(tag, own, content) {
    return this.markup.element(tag, this.#arranged([...own, ...this.attributes.some()]), content)
  }

  #arranged(attributes) {
    const { random } = this
    const all = [...attributes, random.maybe(this.cachingRate, () => this.attributes.caching()), this.#errs() && this.attributes.mistake()]
    return random.chance(0.5) ? random.shuffled(all) : all
  }

  #spaced(nodes) {
    return nodes.map(node => this.markup.gap() + node).join('') + this.markup.gap()
  }

  #errs() {
    return this.mistakes > 0 && this.random.chance(0.2) && this.mistakes-- > 0
  }
}
