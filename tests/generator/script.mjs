// The <script> blocks of a .vue file. They declare, in every way that changes a binding's kind,
// the names that templates read.
import { Expressions, NAMES } from './expression.mjs'
import { words } from './random.mjs'
import { type, typeParameters } from './types.mjs'

const ASSETS = words('Foo FooBar fooBar MyItem myItem Card ui TitleBar vFocus vMyDir VTooltip')
const VUE_CALLS = words('ref ref computed shallowRef customRef toRef reactive useTemplateRef shallowReactive inject')
const JAVASCRIPT = ['// const a = ref()\n', '/* defineProps(["b"]) */', 'if (x) /}/.test(y)', 'x = y / 2 / z', 'label: { let a }', 'await x', '{ var hidden }',
  'for await (const a of x) {}', 'x = `${{ a: `}` }.a}`', 'onMounted(async () => { const a = await x?.() ?? import.meta.url })', "import './side-effect.css'", ';', 'x\n++\ny',
  "x = '<\\/script>'", 'x = class extends y { static #a = 1; static async *b() { yield super.b; return #a in this } }', 'x = a => ({}), y = /=/g', 'with_: while (x) continue with_']
const TYPESCRIPT = ['declare const ambient: number', 'declare function ambientCall(a: 1): void', 'type Alias<T> = T extends infer U extends string ? U : never',
  'export type Shared = 1', 'export interface Exported { a?: 1 }', 'namespace Space { export type A = 1 }', "declare module 'x' { interface A {} }", 'declare global { var z: 1 }',
  'abstract class Base<in out T> extends Other implements A { constructor(private readonly a: T, public b?: 1) {} abstract go(): void; declare c: 1; d!: 2; protected static override e?(): void }',
  'function overloaded(a: 1): void\nfunction overloaded(this: T, a: unknown): asserts a is T {}', 'let definite!: number', 'x = y! satisfies T as U', 'x = go<T>', 'x = new Map<A, B<C>>()',
  "export type { Row } from './row'", 'const is = (a: any): a is T => a ? (b): c => d : e']
const JSX = ["x = () => <p a='}' {...y}>it's {a} </p>", 'x = <><a.b c={<i/>} d:e="1" />{/* c */}{...y}</>']

// These may not stand in <script setup>.
const EXPORTS = ["export * from './a'", "export * as all from './a'", "export { x as 'a-b', default as other } from './a'", 'let local; export { local, local as second }',
  'export async function load() {}', 'export class Store { static async *[Symbol.iterator]() {} }']
const TYPED_EXPORTS = ["import fs = require('fs')", 'import Inner = Space.Inner', 'export enum Side { A }', 'export abstract class Shape {}', 'export namespace A.B { export const c = 1 }',
  '@Component({}) export class View { @Prop() readonly a!: string; [key: string]: any; public go(@Inject() b: 1) {} }']
const MISUSED_MACROS = ['defineProps([]); defineProps([])', 'const { [key]: computedKey } = defineProps([])', 'const { outer: { inner } } = defineProps([])', 'withDefaults({}, {})']

function spelledWithEscape(random, name) {
  const hex = name.charCodeAt(0).toString(16)
  return `'${random.pick([`\\x${hex}`, `\\u00${hex}`, `\\u{${hex}}`, `${name[0]}\\\n`])}${name.slice(1)}'`
}

export class Script {
  constructor(random, language) {
    this.random = random
    this.typescript = language.startsWith('ts')
    this.extras = [...JAVASCRIPT, ...this.typescript ? TYPESCRIPT : [], ...language.endsWith('x') ? [...JSX, ...JSX] : []]
    this.js = new Expressions(random, { typescript: this.typescript && language !== 'tsx' ? 0.2 : 0, names: words('x y z') })
    this.free = random.shuffled([...NAMES, ...random.sample(2, 6, ASSETS)])
    this.types = []
    this.serial = 0
  }

  setup() {
    const { random } = this
    const imports = [this.#vueImport(), ...random.list(0, 3, () => this.#import())]
    const macros = [random.maybe(0.65, () => this.#props()), ...random.list(0, 2, () => random.maybe(0.4, () => this.#model())), ...random.sample(0, 1, [
      () => `const ${this.#name()} = defineEmits(['go'])`, () => `const ${this.#name()} = defineSlots()`, "defineOptions({ name: 'Self' })", 'defineExpose({})'])]
    const body = [...macros, ...random.list(0, 6, () => this.#declaration()), ...random.sample(0, 2, this.extras), random.maybe(0.005, () => random.pick(MISUSED_MACROS))]
    return this.#lines([...imports, ...random.shuffled([...this.types.splice(0), ...body])])
  }

  /** A plain <script> that stands beside <script setup>. */
  companion() {
    const { random } = this
    const declarations = random.list(0, 3, () => random.maybe(0.4, 'export ') + this.#variable())
    return this.#lines([random.maybe(0.4, () => this.#import()), ...declarations, random.maybe(0.5, () => `export default ${this.#options()}`)])
  }

  plain() {
    const { random } = this
    const options = this.#options()
    return this.#lines([random.maybe(0.3, () => this.#import()), random.maybe(0.3, () => this.#variable()), ...random.sample(0, 1, this.extras),
      ...random.sample(0, 1, [...EXPORTS, ...this.typescript ? TYPED_EXPORTS : []]), random.weighted(
      [10, `export default ${options}`], [3, `export default defineComponent(${options})`], [1, `const options = ${options}\nexport default options`],
      [1, `export default (${options})`], [1, () => random.pick(['export default class extends Vue {}', 'export default function () {}'])], [1, ''])])
  }

  #lines(statements) {
    return `\n${statements.filter(Boolean).join(this.random.pick([';\n', ';\n\n', ';\r\n']))}\n`
  }

  #name() {
    return this.free.pop() ?? `spare${this.serial++}`
  }

  #names(least, most) {
    return this.random.list(least, most, () => this.#name())
  }

  #vueImport() {
    const { random } = this
    const source = random.chance(0.9) ? 'vue' : './vue'
    return random.weighted([6, `import { ref, computed, reactive } from '${source}'`], [2, ''], [1, `import { ref as r, reactive as state, toRef } from '${source}'`])
  }

  #import() {
    const { random } = this
    const source = random.pick(["'./Foo.vue'", "'./Foo.vue'", "'./util'", '"vue"', "'pkg'", "'./a.json' with { type: 'json' }"].slice(0, random.chance(0.05) ? 6 : 5))
    const name = () => this.#name()
    const clause = random.weighted([4, name], [4, () => `{ ${this.#names(1, 2).join(', ')} }`], [1, () => `* as ${name()}`],
      [2, () => random.pick([() => `{ x as ${name()} }`, () => `{ default as ${name()} }`, () => `${name()}, { 'a-b' as ${name()} }`])],
      [this.typescript ? 2 : 0, () => random.pick([() => `type { ${name()} }`, () => `{ type ${name()}, ${name()} }`, () => `type ${name()}`])])
    return `import ${clause} from ${source}`
  }

  #declaration() {
    const { random, js } = this
    return random.weighted(
      [14, () => this.#variable()],
      [2, () => `${random.pick(['function', 'async function', 'function*'])} ${this.#name()}(argument) { ${js.scoped(() => js.statement(2))} }`],
      [1, () => `class ${this.#name()} {}`],
      [this.typescript ? 2 : 0, () => `${random.pick(['', 'const ', 'declare '])}enum ${this.#name()} { ${random.pick(['A, B', "A = 'a'", 'A = 1 << 1', 'A = x.length', ''])} }`],
      [this.typescript ? 1 : 0, () => random.pick([() => `declare const ${this.#name()}: 1`, () => `type ${this.#name()} = 1`, () => `interface ${this.#name()} {}`])])
  }

  #variable() {
    const { random } = this
    const name = () => this.#name()
    const declarator = () => random.weighted([12, name], [this.typescript ? 2 : 0, () => `${name()}: ${type(random)}`], [3, () => random.pick([
      () => `{ ${name()}, x: ${name()} = 1 }`, () => `[${name()}, , ...${name()}]`, () => `{ x: { ${name()} }, ...${name()} }`, () => `[{ ${name()} } = {}]`])]) + ` = ${this.#initialiser()}`
    if (random.chance(0.04)) return `let ${name()}`
    return `${random.weighted([8, 'const'], [2, 'let'], [1, 'var'])} ${random.list(1, random.chance(0.1) ? 2 : 1, declarator).join(', ')}`
  }

  #initialiser() {
    const { random, js } = this
    const value = random.weighted(
      [8, () => `${random.pick([...VUE_CALLS, 'r', 'state', 'useThing'])}${this.typescript ? random.maybe(0.3, () => `<${type(random, 1)}>`) : ''}(${js.constant()})`],
      [5, () => js.constant()], [2, () => js.callback(2)], [4, () => js.expression(2)],
      [2, () => random.pick(['x', 'await x', 'new X()', '(1, 2)', '(x, {})', 'true ? 1 : 2', '1 || 2', 'x`a`', 'x++', 'class {}', '(1)', '`${x}`', 'void 0'])])
    return this.typescript && random.chance(0.15) ? `(${value})${random.pick([' as any', '!', ' satisfies T', ' as const'])}` : value
  }

  #props() {
    const { random } = this
    const names = this.#names(0, 3)
    const typed = this.typescript && random.chance(0.75)
    const call = typed ? `defineProps<${this.#propsType(names, 2)}>()` : `defineProps(${this.#runtimeProps(names)})`
    const member = name => random.weighted([3, name], [2, `${name} = undefined`], [2, () => `${name}: ${this.#name()}`], [1, () => `'${name}': ${this.#name()} = undefined`])
    const pattern = () => `{ ${[...names.slice(random.below(2)).map(member), random.maybe(0.2, () => `...${this.#name()}`), random.maybe(0.1, () => `'foo-bar': ${this.#name()}`)]
      .filter(Boolean).sort((a, b) => a.startsWith('...') - b.startsWith('...')).join(', ')} }`
    const defaulted = typed && random.chance(0.3) ? `withDefaults(${call}, { ${names.slice(1).map(name => `${name}: undefined`).join(', ')} })` : call
    return random.weighted([3, defaulted], [3, `const props = ${defaulted}`], [1, () => `const ${this.#name()} = ${defaulted}`], [3, () => `const ${pattern()} = ${defaulted}`])
  }

  #runtimeProps(names) {
    const { random } = this
    const member = name => random.pick([`${name}: String`, `'${name}': { type: Number, default: () => 1 }`, `${name}: [String, Array]`, `${name}: null`, () => `${spelledWithEscape(random, name)}: null`])
    return random.weighted([3, `[${names.map(name => `'${name}'`).join(', ')}]`], [1, `[${names.map(name => `\`${name}\``).join(', ')}]`], [1, 'shared'],
      [6, () => `{ ${[...names.map(member), ...random.sample(0, 1, ['...shared', '[key]: String', "'foo-bar': String", '1: String', '0x10: String', '1.50e1: String'])].join(', ')} }`])
  }

  /** A type whose members are `names`. */
  #propsType(names, depth) {
    const { random } = this
    const member = name => random.weighted([8, () => `${random.maybe(0.1, 'readonly ')}${name}${random.maybe(0.5, '?')}: ${type(random, 1)}`], [1, `'${name}': string`], [1, `${name}(a: 1): void`],
      [1, () => `${spelledWithEscape(random, name)}: 1`])
    const literal = list => `{ ${list.map(member).join(random.pick(['; ', ', ', '\n  ']))} }`
    if (depth <= 0) return literal(names)
    const of = list => this.#propsType(list, depth - 1)
    const named = (declare, exported = 0.2) => {
      const name = `Props${this.serial++}`
      this.types.push(`${random.maybe(exported, 'export ')}${declare(name)}`)
      return name
    }
    const alias = list => named(name => `type ${name} = ${of(list)}`)
    const [first, rest] = [names.slice(0, 1), names.slice(1)]
    const keys = list => list.map(name => `'${name}'`).join(' | ') || 'never'
    const hidden = random.pick(NAMES.filter(name => !names.includes(name)))
    return random.weighted([5, () => literal(names)], [4, () => named(name => `interface ${name} ${literal(names)}`)], [2, () => alias(names)],
      [3, () => named(name => `interface ${name} extends ${alias(first)} ${literal(rest)}`)], [2, () => `${of(first)} & ${of(rest)}`],
      [8, () => random.pick([
        () => `(${of(first)} | ${of(rest)})`,
        () => `${random.pick(['Partial', 'Required', 'Readonly'])}<${of(names)}>`,
        () => `Pick<${of([...names, hidden])}, ${keys(names)}>`,
        () => `Omit<${of([...names, hidden])}, ${random.pick([`'${hidden}'`, () => named(name => `type ${name} = '${hidden}' | 'other'`)])}>`,
        () => `{ [K in ${keys(names)}]?: string }`,
        () => `Record<${keys(names)}, string>`,
        () => `{ [K in ${random.pick([`keyof ${alias(names)}`, keys(names)])}${random.maybe(0.5, () => ` as ${this.#keyType('K')}`)}]: 1 }`,
        () => `{ [K in ${this.#keyType(keys(names))}]: 1 }`,
        () => `${random.pick(['Pick', 'Omit'])}<${of(names)}, ${random.pick([() => this.#keyType(keys(names)), () => `keyof ${alias(first)}`])}>`,
        () => `${named(name => `type ${name} = ${random.pick([`(${of(names)})[]`, `[${of(first)}, ${of(rest)}]`, `Array<${of(names)}>`])}`)}[number]`,
        () => `ReturnType<${random.pick([() => named(name => `type ${name} = () => ${of(names)}`), () => `typeof ${named(name => `declare function ${name}(): ${of(names)}`, 0)}`])}>`,
        () => `import('vue').ExtractPropTypes<typeof ${named(name => `declare const ${name}: { ${names.map(key => `${key}: StringConstructor`).join(', ')} }`, 0)}>`,
        () => named(name => `interface ${name} extends /* @vue-ignore */ ${alias(first)} ${literal(rest)}`),
        () => `${random.pick(['/* @vue-ignore */ ', '// @vue-ignore\n'])}${random.pick([alias(first), 'Unknown', '(Unknown)'])} & ${literal(rest)}`,
        () => `${named(name => `interface ${name} { inner: ${of(names)} }`)}['inner']`,
        () => `${named(name => `type ${name}<T> = T & ${literal(first)}`)}<${of(rest)}>`,
        () => named(name => `interface ${name} ${literal(first)}\ninterface ${name} ${literal(rest)}`),
        () => `${named(name => `namespace ${name} { export type Inner = ${literal(names)} }`, 0)}.Inner`,
        () => `${named(name => `interface ${name}${typeParameters(random).replace('const ', '')} ${literal(names)}`)}<string>`,
      ])])
  }

  /** A type whose keys are made from those of `keys`. */
  #keyType(keys) {
    return this.random.pick([`\`\${${keys}}\``, `\`\${${keys}}\${'' | 's'}\``, `Lowercase<Uppercase<${keys}>>`, `Uncapitalize<Capitalize<${keys}>>`,
      `Capitalize<${keys}>`, `Exclude<${keys}, 'a' | 'n'>`, `Extract<${keys}, 'a' | 'b' | 'c' | 'n'>`])
  }

  #model() {
    const { random } = this
    const name = this.models ? `'${this.#name()}'` : random.maybe(0.4, () => `'${this.#name()}'`)
    this.models = true
    const call = `defineModel${this.typescript ? random.maybe(0.6, '<string>') : ''}(${[name, random.maybe(0.3, '{ required: true }')].filter(Boolean).join(', ')})`
    return random.weighted([6, () => `const ${this.#name()} = ${call}`], [1, () => `const [${this.#names(2, 2).join(', ')}] = ${call}`], [1, call])
  }

  #options() {
    const { random } = this
    const entries = shape => `{ ${this.#names(0, 2).map(name => random.pick(shape(name))).join(', ')} }`
    const values = () => entries(name => [`${name}: 1`, `'${name}': []`, name, '...shared', `[${name}]: 1`])
    const functions = () => entries(name => [`${name}() {}`, `async ${name}() {}`, `${name}: () => 1`, `${name}: { get() {} }`, `...mapState(['${name}'])`])
    const returning = key => random.weighted([5, () => `${key}() { ${random.maybe(0.3, 'if (x) return { y };')} return ${values()} }`], [1, () => `${key}: () => (${values()})`],
      [1, () => `${key}: function () { return ${values()} }`], [1, () => `async ${key}() { return ${values()} }`])
    return `{\n  ${random.sample(0, 5, [() => `props: ${this.#runtimeProps(this.#names(0, 3))}`, () => returning('data'), () => returning('setup'), () => `computed: ${functions()}`,
      () => `${random.pick(['methods', 'methods', "'methods'"])}: ${functions()}`, () => `inject: ${this.#runtimeProps(this.#names(1, 2))}`, "name: 'Self'", 'components: { Foo }', '...shared']).join(',\n  ')}\n}`
  }
}
