// Markup made of fragments in no sensible order. It reaches the corners of a tokenizer, which
// templates built from a grammar do not.
import { Random, words } from './random.mjs'

const TAGS = words('div p b pre textarea title script style svg math mi mglyph foreignObject desc annotation-xml template slot br input My-c texTarea sTyle Div aÉ component')
const NAMES = words('a b class is id v-pre v-if v-for v-else v-slot #a #a.b #[a] #[a].b v-slot.x :a :class .a @a @a.b.c @a. :[a] :[a.b].c :[] :a[b.c] : @ v-on v-bind: v-bind.a v-a:b.c v-is v- :[a <b "a , lang encoding')
const VALUES = ['', ' ', 'a', ' a  b\n c ', 'a in b', '(a, b) of c', '(a,,c) in d', '({ a, b }, i) in c', '([a, b]) in c', ' in a', 'a &#105;n b', 'vue:a',
  'text/html', 'a &amp;&amp; b', 'a &lt; b', '&copy=1&copy;&copyx&notin;&noti', '\u00a0a\u00a0', 'a;b', 'é😀', '\r\n']
const TEXTS = [' ', '  ', '\n', '\r\n', '\t', '\f', '\v', '\u00a0', 'a', 'a b', 'é', '😀', '<', '< ', '<1', '>', '{', '}', '}}', '{{ a }}', '{{a<b}}', '{{\n a &lt; b \n}}', '{{}}',
  '[[ a ]]', '[', '#{a}', '&', '&amp;', '&amp', '&#32;', '&#10;', '&#x80;', '&#0;', '&#xD800;', '&#x110000', '&#', '&#x', '&notit;', '&nGt;', '&nbsp;', '&lt',
  '<!-- c -->', '<!---->', '<!-->', '<!--->', '<!-- a --->', '<!doctype html>', '<!>', '<!->', '</1>', '</br>', '</te', '<![CDAT>']
const RARE = ['{{', '<!--', '<![CDATA[ a <b> ]]>', '<![CDATA[]]>', '<?x?>', '</>', '</b>', '</ div >', '<b', '"', '/', '=']

function attribute(random) {
  const name = random.pick(NAMES)
  if (random.chance(0.3)) return name
  const value = random.pick(VALUES)
  const quote = /\s/.test(value) ? random.pick(['"', "'"]) : random.pick(['"', '"', "'", ''])
  return `${name}${random.pick(['=', '=', '=', ' = '])}${quote}${value}${quote}`
}

function some(random, most, make) {
  return random.list(0, most, make).join('')
}

function element(random, depth) {
  const tag = random.pick(TAGS)
  const attributes = random.chance(0.5) ? some(random, 3, () => random.pick([' ', ' ', '\n']) + attribute(random)) : ''
  if (random.chance(0.15)) return `<${tag}${attributes} />`
  const end = random.chance(0.9) ? `</${tag}>` : random.pick([`</${tag.toUpperCase()}>`, `</${tag}\n>`, `</${tag} a>`])
  return `<${tag}${attributes}>${children(random, depth + 1)}${end}`
}

function children(random, depth) {
  return some(random, 4, () => {
    if (random.chance(0.02)) return random.pick(RARE)
    return depth < 4 && random.chance(0.35) ? element(random, depth) : random.pick(TEXTS)
  })
}

export function soupCases(seed, count) {
  return Array.from({ length: count }, (_, index) => {
    const random = new Random(seed, index)
    const isVue = random.chance(0.25)
    let template = element(random, 0) + children(random, 0)
    if (isVue) template = `${children(random, 3)}<template>${template}</template>${children(random, 3)}`
    if (random.chance(0.1)) template = [...template].slice(0, random.between(0, template.length)).join('')
    return { name: `Soup${index}.${isVue ? 'vue' : 'html'}`, template }
  })
}
