// HTML as people write it: text, comments, quoting and spacing. Both targets build on it.
import { words } from './random.mjs'

const TEXTS = ['a', 'text', 'two words', 'Hi, there!', '1', 'a  b', 'a\nb', 'a \n\t b', ' a', 'a ', '\n  a\n']
const ODD_TEXTS = [...words(String.raw`&amp; &lt; &gt; &quot; &nbsp; &#39; &#x41; &#128; &#0; &#xD800; &#x110000; &#10; &#32; &copy &notit; &notin;
  &bogus; &amp;lt; &NotEqualTilde; & &# &#x; " ' ${'`'} $ \ \n > é 名前 😀 { } }} %s`), 'a < b', '< ', '${a}', '\u00a0', '\u2028', '\f', '\r\n', '\u3000', '\x01', '\x7f', '\ufeff']
const COMMENTS = ['<!-- note -->', '<!--a-->', '<!---->', '<!-- <b>{{ a }}</b> -->', '<!--\n  "x" `y` ${z} \\\n-->', '<!-- a -- b -->', '<!-- &amp; -->', '<!--[if IE]>a<![endif]-->']
const DAMAGE = ['<', '>', '</', '/>', '"', "'", '=', '{{', '}}', '<!--', '-->', '<![CDATA[', '<?', '<!', '</p>', '</>', '</ ', '<b>', '[', ']', '&', '/', ' ', '\n', ':', '@', '#', '.', 'v-']

export class Markup {
  constructor(random, flags) {
    this.random = random
    this.delimiters = (flags.delimiters ?? '{{ }}').split(' ')
    this.spacious = random.chance(0.5)
  }

  text() {
    const { random } = this
    return random.list(1, 2, () => random.pick(random.chance(0.25) ? ODD_TEXTS : TEXTS)).join('')
  }

  comment() {
    return this.random.pick(COMMENTS)
  }

  /** What stands between two nodes. */
  gap() {
    return this.random.maybe(this.spacious ? 0.8 : 0.1, () => this.random.weighted([8, '\n  '], [4, ' '], [1, '\n\n'], [1, '\t'], [1, '\r\n'], [1, '  ']))
  }

  interpolation(code) {
    const [open, close] = this.delimiters
    const padding = () => this.random.weighted([12, ' '], [2, ''], [1, '\n  '])
    const inside = `${padding()}${this.#encoded(code)}${padding()}`
    return `${open}${`${inside} `.replaceAll(close, [...close].join(' ')).slice(0, inside.endsWith(close[0]) ? undefined : -1)}${close}`
  }

  /** `name="value"` in one of the ways to quote it. A value of undefined gives the bare name. */
  attribute(name, value) {
    const { random } = this
    if (value === undefined) return name
    const equals = random.chance(0.02) ? ' = ' : '='
    if (/^[\w.!-]+$/.test(value) && random.chance(0.05)) return `${name}${equals}${value}`
    if (!value.includes("'") && random.chance(value.includes('"') ? 0.8 : 0.05)) return `${name}${equals}'${value}'`
    return `${name}${equals}"${value.replaceAll('"', '&quot;')}"`
  }

  /** An attribute that holds code. */
  directive(name, code) {
    const padding = () => this.random.maybe(0.03, () => this.random.pick([' ', '\n  ']))
    return this.attribute(name, code && `${padding()}${this.#encoded(code)}${padding()}`)
  }

  /** Without `content` the tag has no end tag. Later attributes of one name are dropped. */
  element(tag, attributes, content) {
    const { random } = this
    const distinct = new Map(attributes.filter(Boolean).reverse().map(attribute => [/^[^\s=]*/.exec(attribute)[0], attribute]))
    const start = `<${tag}${[...distinct.values()].reverse().map(attribute => (random.chance(0.08) ? '\n    ' : ' ') + attribute).join('')}`
    const selfClosing = /["'\]]$|^<[^=]*$/.test(start) ? random.pick(['/>', ' />']) : ' />'
    if (content === undefined) return start + random.pick(['>', selfClosing])
    if (content === '' && random.chance(0.6)) return start + selfClosing
    return `${start}${random.maybe(0.02, '\n')}>${content}</${tag}${random.maybe(0.02, '\n')}>`
  }

  #encoded(code) {
    if (!this.random.chance(0.04)) return code
    return code.replace(/[&<>]/g, c => ({ '&': '&amp;', '<': '&lt;', '>': '&#62;' })[c])
  }
}

/** The text after one slip of the keyboard. */
export function damaged(random, text) {
  const characters = [...text]
  const at = random.below(characters.length + 1)
  random.pick([
    () => characters.splice(at, random.between(1, 3)),
    () => characters.splice(at, 0, random.pick(DAMAGE)),
    () => characters.splice(at, 0, random.pick(DAMAGE)),
    () => characters.splice(at),
  ])
  return characters.join('')
}
