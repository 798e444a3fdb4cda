// JavaScript and TypeScript as templates hold them: values, assignment targets, patterns, handlers.
import { words } from './random.mjs'
import { type, typeParameters } from './types.mjs'

/** The names that expressions read, and that generated scripts declare. */
export const NAMES = words('a b c n on msg rows user count go title open')
const LOCALS = words('item i key e x y row a n')
const ODD_NAMES = words(`$event $props $slots $attrs $emit $refs _private $ é 名前 𠮷 of get set async type as from
  require undefined NaN Infinity Math Date JSON Object Array String Number Symbol BigInt Intl Map console Error
  parseInt encodeURIComponent window Promise __proto__ constructor toString`)
const PROPERTIES = words('id name length value b list class default if $el é PI')
const NUMBERS = words('0 1 2 10 1.5 .5 5. 1e3 1E-3 0xff 0b11 0o17 1_000 10n')
const STRINGS = ["'a'", "''", "'b c'", '"d"', "'it\\'s'", "'\\n\\u00e9\\x41\\u{1F600}'", "'é😀'", "'<b>'", "'a;b'",
  "'&'", "'a.b'", "'x in y'", "'(a)'", "'`'", "'\\\\'", "'${a}'", "'//'"]
const REGEXP_PARTS = words(String.raw`a b+ .*? ^ $ | = ' \d{2} \w{1,3}? \/ \. [/] [^a-z\]] [\s-] (a) (?:b|c)* (?=a) (?<!b) \b \u00e9 \x41 \cA 😀 \p{L} \u{1F600}
  (?<x>a)\k<x> (a)\1`)
const DAMAGED_REGEXP_PARTS = words(String.raw`( ) a** a{2,1} [b-a] { ] \k<y> \2 (?<1>a) (?a) \- \u{110000} [\d-a] (?<=a)*`)
const BINARY = words('+ + - * / % === === !== == != < > <= >= && && || & ^ << >> >>> in instanceof')
const ASSIGNMENTS = words('= = = = += -= *= /= %= **= <<= >>= >>>= &= ^= &&= ||= ??=')
const BROKEN = ['a +', '+', 'a b', '(a', 'a)', '[a', '{ a', 'a.', '.a', 'a..b', 'a ? b', "'a", '`a', '`${a`', '1a', '/a', 'a =>',
  '=> a', 'if (a) b', 'var a', 'class', 'return a', '1 = a', 'a + b = c', '++1', 'a?.b = 1', 'a ?? b || c', '-a ** 2',
  '{ a: }', '{ a = 1 }', '(a, a) => a', '() => { let x; let x }', '() => { break }', 'a as', 'a<', '@a', '#a', 'a\\', '0_1', '09.1n',
  'new', 'a(,)', '...a', 'function () {', "'\\u{110000}'", '/a/gg', '/* a', 'a\n+\n', '() => { const x }',
  'function (a = 1) { "use strict" }', 'function (eval) { "use strict" }', '{ get a(b) {} }', '() => { throw\na }', '() => { try {} }', '() => { if (a) const b = 1 }',
  '() => { switch (a) { default: default: } }', 'class { get constructor() {} }', 'class { constructor() {} constructor() {} }', 'class { static prototype() {} }', '() => { import a from "b" }']

export class Expressions {
  /** `typescript` is how often a place that allows type syntax has some. */
  constructor(random, { typescript = 0, names = NAMES } = {}) {
    this.random = random
    this.typescript = typescript
    this.names = names
    this.locals = []
  }

  /** Runs `make`, then forgets the locals that were declared meanwhile. */
  scoped(make) {
    const outer = this.locals.length
    const result = make()
    this.locals.length = outer
    return result
  }

  /** Declares a local whose name is not yet in `taken`. */
  declare(taken = new Set()) {
    let name = this.random.pick(LOCALS)
    while (taken.has(name)) name += '2'
    taken.add(name)
    this.locals.push(name)
    return name
  }

  name() {
    const { random } = this
    if (this.locals.length && random.chance(0.4)) return random.pick(this.locals)
    return random.pick(random.chance(0.1) ? ODD_NAMES : this.names)
  }

  /** What most attributes hold: usually short, sometimes anything. */
  value() {
    return this.random.weighted([8, () => this.name()], [3, () => this.path()], [3, () => this.constant()],
      [6, () => this.expression(1)], [3, () => this.expression(2)], [1, () => this.expression(3)])
  }

  path() {
    return [this.name(), ...this.random.list(1, 2, () => this.random.pick(PROPERTIES))].join('.')
  }

  literal() {
    return this.random.pick(this.random.pick([NUMBERS, NUMBERS, STRINGS, STRINGS, words('true false null undefined this')]))
  }

  /** A value that reads no variable, which Vue may hoist. */
  constant() {
    const literal = () => this.literal()
    return this.random.pick([literal, literal, literal, () => `${literal()} + ${literal()}`, () => `[${literal()}]`,
      () => `{ id: ${literal()} }`, () => `!${literal()}`, '`text`', '`a${1}`', '{}', '[]', '-1', 'Math.PI', 'Math?.PI', '() => 1', '/a/'])
  }

  broken() {
    return this.random.pick(BROKEN)
  }

  /** An expression without a comma at its top. */
  expression(depth) {
    const { random } = this
    if (depth <= 0) return this.operand(0)
    const inner = () => this.expression(depth - 1)
    const operand = () => this.operand(depth - 1)
    const gap = () => this.#gap()
    return random.weighted(
      [12, () => this.operand(depth)],
      [5, () => random.list(2, 3, () => this.#unary(depth - 1)).reduce((left, right) => `${left}${gap()}${random.pick(BINARY)}${gap()}${right}`)],
      [1, () => `${operand()}${random.pick([' ?? ', ' ** ', '+', '*', '||', '==='])}${operand()}`],
      [3, () => `${operand()}${gap()}? ${inner()}${gap()}: ${inner()}`],
      [2, () => this.#unary(depth, 1)],
      [2, () => this.callback(depth)],
      [1, () => this.assignment(depth)],
      [this.#typed() ? 12 : 0, () => random.pick([
        () => `${operand()} as ${type(random)}`, () => `${operand()} as unknown as ${type(random)}`, () => `[${inner()}] as const`,
        () => `${operand()} satisfies ${type(random)}`, () => `<${random.pick(['any', 'Row', 'T[]'])}>${operand()}`])])
  }

  /** An expression that binds tighter than any operator. */
  operand(depth) {
    const { random } = this
    if (depth <= 0) return random.weighted([6, () => this.name()], [2, () => this.path()], [3, () => this.literal()])
    const inner = () => this.expression(depth - 1)
    return random.weighted(
      [8, () => this.#chain(depth)],
      [3, () => this.object(depth)],
      [2, () => `[${random.list(0, 3, () => random.maybe(0.95, () => this.#argument(depth))).join(', ')}]`],
      [2, () => `\`${random.list(1, 2, () => `${random.pick(['', 'a-', ' ', '\\`', '\n', '$'])}\${${inner()}}`).join('')}${random.maybe(0.5, 'px')}\``],
      [2, () => `(${inner()}${random.maybe(0.15, () => `, ${inner()}`)})`],
      [1, () => `new ${this.name()}${random.maybe(0.9, () => this.#arguments(depth))}`],
      [1, () => `${this.#regExp()}.test(${inner()})`],
      [random.below(2), () => random.pick([
        () => `(${this.#class(depth)})`, () => `${this.name()}\`a\${${inner()}}\``, () => `import(${inner()})`,
        () => `(async () => await ${this.operand(depth - 1)})`, () => `(function* () { yield ${inner()}; yield* ${inner()} })`,
        () => `(function () { return [arguments[0], new.target, ${inner()}] })`])])
  }

  object(depth) {
    const { random } = this
    const inner = () => this.expression(depth - 1)
    const member = () => random.weighted(
      [8, () => `${random.pick([...PROPERTIES, "'a-b'", '1', ...this.names])}: ${inner()}`],
      [3, () => this.name()],
      [2, () => `[${inner()}]: ${inner()}`],
      [1, () => `...${inner()}`],
      [1, () => random.pick([
        () => `${random.pick(['go', 'async go', '*go', 'get', () => `[${this.name()}]`])}${this.#signatureAndBody(depth)}`,
        () => `get id() { return ${inner()} }`, () => `set id(x) { ${this.target()} = x }`])])
    const members = random.list(0, 3, member)
    return members.length ? `{${this.#gap()}${members.join(`,${this.#gap()}`)}${random.maybe(0.1, ',')} }` : '{}'
  }

  /** Something that can be assigned to. */
  target() {
    const { random } = this
    const variable = () => random.pick(this.names)
    return random.weighted([10, variable], [6, () => this.path()], [2, () => `${this.name()}[${this.expression(1)}]`],
      [1, () => random.pick([() => `${this.name()}().id`, () => `(${variable()})`, () => `${this.name()}\n  .id`, () => `this.${variable()}`])],
      [this.#typed() ? 8 : 0, () => random.pick([() => `${this.name()}!.id`, () => `(${this.name()} as any).id`, () => `${this.path()}!`])])
  }

  assignment(depth) {
    const { random } = this
    const variable = () => random.pick(this.names)
    return random.weighted(
      [6, () => `${this.target()} ${random.pick(ASSIGNMENTS)} ${this.expression(depth - 1)}`],
      [2, () => `${this.target()}${random.pick(['++', '--'])}`],
      [1, () => `${random.pick(['++', '--'])}${this.target()}`],
      [1, () => `[${this.target()}, ${random.pick(['', '...'])}${variable()}] = ${this.expression(depth - 1)}`],
      [1, () => `({ ${variable()}${random.maybe(0.3, () => ` = ${this.operand(0)}`)}, id: ${this.target()} } = ${this.name()})`])
  }

  /** A name or a destructuring pattern. It declares its names, so call it within `scoped`. */
  pattern(depth = 1, taken = new Set()) {
    const { random } = this
    if (depth <= 0 || random.chance(0.6)) return this.declare(taken)
    return random.chance(0.7) ? this.objectPattern(depth, taken)
      : `[${random.maybe(0.1, ', ')}${random.list(1, 2, () => this.#defaulted(depth - 1, taken)).join(', ')}${this.#rest(taken)}]`
  }

  objectPattern(depth = 1, taken = new Set()) {
    const { random } = this
    const key = () => random.pick([...PROPERTIES, "'a-b'", () => `[${random.pick(this.names)}]`])
    const member = () => (random.chance(0.7) ? this.#defaulted(0, taken) : `${key()}: ${this.#defaulted(depth - 1, taken)}`)
    return `{ ${random.list(1, 2, member).join(', ')}${this.#rest(taken)} }`
  }

  /** An arrow function or a function expression. */
  callback(depth) {
    const { random } = this
    const body = () => (random.chance(0.3) ? this.#block(depth) : this.expression(depth - 1).replace(/^\{[^]*/, '($&)'))
    const prefix = random.maybe(0.1, 'async ')
    return this.scoped(() => random.weighted(
      [3, () => `${prefix}${this.declare()} => ${body()}`],
      [5, () => `${prefix}${this.#signature()} => ${body()}`],
      [2, () => `${prefix}function ${random.maybe(0.3, () => this.declare())}${this.#signatureAndBody(depth)}`]))
  }

  /** The value of a v-on. */
  handler() {
    const { random } = this
    return random.weighted(
      [5, () => this.name()],
      [2, () => random.pick([() => this.path(), () => `${this.name()}[${this.operand(0)}]`, () => `${this.name()}?.go`])],
      [5, () => `${this.name()}${random.pick(['()', '($event)', () => this.#arguments(1)])}`],
      [4, () => this.assignment(random.between(1, 2))],
      [3, () => this.callback(random.between(1, 2))],
      [1, () => this.expression(2)],
      [2, () => `${random.list(1, 3, () => this.#simpleStatement(1)).join(random.pick(['; ', ';\n']))};`.replace(/(?<=;[^]*);$/, random.pick(['', ';']))],
      [1, () => this.scoped(() => `${this.statement(2)} ${this.#simpleStatement(1)};`)])
  }

  statement(depth, taken = new Set()) {
    const { random } = this
    const value = () => this.expression(depth - 1)
    const simple = () => `${this.#simpleStatement(depth)};`
    if (depth <= 0) return simple()
    const block = () => this.#block(depth - 1, false)
    const declarator = () => `${this.pattern(1, taken)}${this.#annotation()}`
    const fresh = name => (taken.has(name) ? simple() : undefined)
    return random.weighted(
      [6, simple],
      [4, () => `${random.pick(['const', 'const', 'let', 'var'])} ${declarator()} = ${value()};`],
      [3, () => `if (${value()}) ${random.pick([simple, block])}${random.maybe(0.3, () => ` else ${block()}`)}`],
      [4, () => this.scoped(() => random.pick([
        () => `for (${random.pick(['const', 'let', 'var'])} ${this.pattern()} ${random.pick(['of', 'in'])} ${this.name()}) ${block()}`,
        () => `for (let ${this.declare()} = 0; ${value()}; ${this.assignment(1)}) ${block()}`,
        () => `for (${this.path()} of ${this.name()}) ${simple()}`,
        () => `while (${value()}) { ${simple()} ${random.pick(['break', 'continue'])} }`,
        () => `do ${block()} while (${value()});`,
        () => `outer: for (;;) { ${simple()} ${random.pick(['break', 'continue'])} outer }`,
        () => `switch (${value()}) { case ${value()}: ${random.pick([simple, () => `${random.pick(['const', 'var'])} ${this.declare()} = ${value()};`])} break; default: ${simple()} }`,
        () => `try ${block()} catch ${random.maybe(0.8, () => `(${this.pattern()}) `)}${block()}${random.maybe(0.3, () => ` finally ${block()}`)}`,
        () => `throw ${value()};`, block, ';', 'debugger;']))],
      [1, () => fresh('go') ?? (taken.add('go') && `function go${this.#signatureAndBody(depth - 1)}`)])
  }

  #simpleStatement(depth) {
    return this.random.pick([() => `${this.name()}${this.#arguments(depth)}`, () => this.assignment(depth)])
  }

  #block(depth, returns = true, taken = new Set()) {
    return this.scoped(() => {
      const statements = this.random.list(0, 2, () => this.statement(depth - 1, taken))
      if (returns && this.random.chance(0.5)) statements.push(`return ${this.expression(depth - 1)}`)
      return `{ ${statements.join(this.random.pick([' ', '\n']))} }`
    })
  }

  #signature(taken = new Set()) {
    const { random } = this
    const parameter = () => `${this.pattern(1, taken)}${this.#annotation()}${random.maybe(0.15, () => ` = ${this.operand(0)}`)}`
    const parameters = random.list(0, 2, parameter)
    if (this.#typed() && random.chance(0.3)) parameters.push(`${this.declare(taken)}?${this.#annotation()}`)
    if (random.chance(0.1)) parameters.push(`...${this.declare(taken)}`)
    const generic = this.#typed() && random.chance(0.3) ? typeParameters(random) : ''
    return `${generic}(${parameters.join(', ')})${random.maybe(0.3, () => this.#annotation())}`
  }

  #signatureAndBody(depth) {
    const taken = new Set()
    return this.scoped(() => `${this.#signature(taken)} ${this.#block(depth, true, taken)}`)
  }

  #regExp() {
    const { random } = this
    const parts = random.list(1, 3, () => random.pick(random.chance(0.03) ? DAMAGED_REGEXP_PARTS : REGEXP_PARTS))
    return `/${[...new Set(parts)].join('')}/${random.sample(0, 2, [...'gimsuy']).join('')}`
  }

  #class(depth) {
    const { random } = this
    const value = () => this.expression(depth - 1)
    const members = random.sample(0, 3, [() => `id = ${value()};`, () => `static #n = ${value()};`, () => `[${this.name()}] = 1;`,
      () => `go${this.#signatureAndBody(depth)}`, () => `get name() { return ${value()} }`, () => `static { ${this.#simpleStatement(1)} }`])
    return `class ${random.maybe(0.3, 'Row ')}${random.maybe(0.3, () => `extends ${this.name()} `)}{ ${members.join(' ')} }`
  }

  #chain(depth) {
    const { random } = this
    const link = () => random.weighted(
      [5, () => `.${random.pick(PROPERTIES)}`], [5, () => this.#arguments(depth)], [2, () => `[${this.expression(depth - 1)}]`],
      [2, () => `?.${random.pick(['id', 'name', '[0]', () => `(${this.name()})`])}`], [1, () => `.map(${this.callback(depth)})`],
      [this.#typed() ? 5 : 0, '!'])
    return this.name() + random.list(1, 3, link).join('')
  }

  #unary(depth, probability = 0.1) {
    return this.random.maybe(probability, () => this.random.pick(['!', '!', '!', '!!', '-', '+', '~', 'typeof ', 'void '])) + this.operand(depth)
  }

  #arguments(depth) {
    const generic = this.#typed() && this.random.chance(0.3) ? `<${type(this.random, 1)}>` : ''
    return `${generic}(${this.random.list(0, 2, () => this.#argument(depth)).join(', ')})`
  }

  #argument(depth) {
    return this.random.maybe(0.07, '...') + this.expression(depth - 1)
  }

  #defaulted(depth, taken) {
    return this.pattern(depth, taken) + this.random.maybe(0.25, () => ` = ${this.expression(this.random.below(2))}`)
  }

  #rest(taken) {
    return this.random.maybe(0.12, () => `, ...${this.declare(taken)}`)
  }

  #annotation() {
    return this.#typed() ? `: ${type(this.random)}` : ''
  }

  #typed() {
    return this.random.chance(this.typescript)
  }

  #gap() {
    return this.random.weighted([60, ' '], [3, '\n  '], [1, ' /* a */ '], [1, '\t'], [1, ' // b\n'])
  }
}
