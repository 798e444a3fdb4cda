// Large, deep and malformed inputs. Each is made at a size n and at 10n.
const each = (n, item, separator = '') => Array.from({ length: n }, (_, i) => item(i)).join(separator)
const root = html => `<div>${html}</div>`
const nest = (n, open, middle, close) => open.repeat(n) + middle + close.repeat(n)
const component = (script, html = '') => `<script setup lang="ts">\n${script}\n</script><template>${root(html)}</template>`

// `must`: "compile" at both sizes, "refuse" at the larger one, or left out where either is right.
// `n` is the smaller size, and `file` the name to compile it under.
const shapes = {
  siblings: { must: 'compile', make: n => root('<p :a="x">{{ y }}</p>\n'.repeat(n)) },
  attributes: { must: 'compile', make: n => `<div ${each(n, i => `:a${i}="x"`, ' ')}></div>` },
  components: { must: 'compile', make: n => root(each(n, i => `<my-c${i}/>`)) },
  slots: { must: 'compile', make: n => `<my-c>${each(n, i => `<template #s${i}="p">{{ p }}</template>`)}</my-c>` },
  conditionals: { must: 'compile', make: n => root('<p v-if="a"></p><i v-else></i>'.repeat(n)) },
  hoists: { must: 'compile', make: n => root(each(n, i => `<p class="c${i}">s</p><i id="k${i}">{{ x }}</i>`)) },
  staticRuns: { must: 'compile', make: n => root(('<i id="a">s</i>'.repeat(5) + '<b>{{ x }}</b>').repeat(n)) },
  longText: { must: 'compile', n: 50000, make: n => root('lorem ipsum  dolor\n'.repeat(n)) },
  entities: { must: 'compile', n: 50000, make: n => root('&amp;&notit;&#x41;&bogus '.repeat(n)) },
  identifiers: { must: 'compile', make: n => root(`{{ [${each(n, i => `v${i}`, ',')}] }}`) },
  interpolations: { must: 'compile', make: n => root('a {{ x }} '.repeat(n)) },
  elseIfChain: { make: n => root('<p v-if="a"/>' + each(n, i => `<p v-else-if="a===${i}"/>`)) },
  binaryChain: { n: 30000, make: n => root(`{{ x${' + x'.repeat(n)} }}`) },
  lessThanChain: { make: n => root(`{{ a${' < b'.repeat(n)} }}`) },
  genericArrows: { n: 6, make: n => `<div :a="${nest(n, '<T>(a = ', 'x', ')')}"></div>` },
  deepElements: { must: 'refuse', make: n => nest(n, '<div>', '{{ x }}', '</div>') },
  deepSlots: { must: 'refuse', make: n => nest(n, '<my-c>', '{{ x }}', '</my-c>') },
  deepParentheses: { must: 'refuse', make: n => root(`{{ ${nest(n, '(', 'x', ')')} }}`) },
  unclosedInterpolations: { make: n => root('{{ a '.repeat(n)) },
  strayEndTags: { must: 'refuse', make: n => nest(100, '<div>', '</b><p v-else/>'.repeat(n), '</div>') },
  unclosedTextarea: { must: 'refuse', make: n => '<div>' + '<textarea></textare '.repeat(n) },
  listeners: { must: 'compile', make: n => `<div ${each(n, i => `@click.m${i}="x"`, ' ')}></div>` },
  modifiers: { must: 'compile', make: n => `<div v-a${each(n, i => `.m${i}`)}></div>` },
  directives: { must: 'compile', make: n => `<div ${each(n, i => `v-d${i}="x"`, ' ')}></div>` },
  collidingNames: { must: 'compile', make: n => root(each(n, i => `<c${i.toString(2).padStart(16, '0').replace(/./g, bit => '-_'[bit])}x/>`)) },
  styles: { must: 'compile', make: n => `<div style="${each(n, i => `${i % 2 ? 'p' : ''}${n - i}: 0`, ';')}"></div>` },
  keyedBranches: { must: 'compile', n: 90, make: n => root(('<p v-if="a"/>' + each(n, i => `<p v-else-if="a===${i}" :key="${i}"/>`)).repeat(20)) },
  conditionalSlots: { must: 'compile', make: n => `<my-c>${each(n, i => `<template v-if="a" #s${i}>x</template><template v-else #t${i}/>`)}</my-c>` },
  wideUnderDeepSlots: { must: 'compile', n: 200, make: n => root(nest(40, '<my-c v-for="a in b">', '<p :a="x"/>'.repeat(n), '</my-c>')) },
  nestedSlots: { n: 10, make: n => nest(n, '<my-c><template #a="b">', '{{ x }}', '</template></my-c>') },
  wideUnderDeepStatics: { must: 'compile', make: n => nest(200, '<div>', `${'<b>s</b>'.repeat(n)}{{ x }}`, '</div>') },
  comments: { must: 'compile', make: n => root(`<p v-if="a"/>${'<!-- c --> '.repeat(n)}<p v-else/>`) },
  aliases: { must: 'compile', make: n => root(`<p v-for="{ ${each(n, i => `v${i}`, ',')} } in b">{{ [${each(n, i => `v${i}, w${i}`, ',')}] }}</p>`) },
  statements: { must: 'compile', make: n => `<p @click="() => { ${each(n, i => `let v${i} = w${i};`)} }"></p>` },
  entitiesInCode: { must: 'compile', make: n => `<p :a="[${'a &amp;&amp; b,'.repeat(n)}]"></p>` },
  spacesInLoop: { must: 'compile', n: 50000, make: n => root(`<p v-for="(a,${' '.repeat(n)}i) in b"></p>`) },
  warnings: { must: 'compile', make: n => root('<a v-shwo="a" @click="window.go()"></a>'.repeat(n)) },
  memberChain: { make: n => root(`{{ a${'.b()'.repeat(n)} }}`) },
  ternaryChain: { make: n => root(`{{ ${'a ? (b) : '.repeat(n)}c }}`) },
  arrowChain: { make: n => root(`{{ ${'a => '.repeat(n)}c }}`) },
  unaryChain: { make: n => root(`{{ ${'!'.repeat(n)}c }}`) },
  deepTemplateLiterals: { must: 'refuse', make: n => root(`{{ ${nest(n, '`${ ', 'x', ' }`')} }}`) },
  deepTypes: { must: 'refuse', make: n => root(`{{ a as ${nest(n, 'T<', 'U', '>')} }}`) },
  unclosedComments: { make: n => root('<!-- a '.repeat(n)) },
  unclosedTags: { make: n => root('<a b="c" '.repeat(n)) },
  declarations: { must: 'compile', file: 'Shape.vue', make: n => component(each(n, i => `const v${i} = ref(${i})\n`), each(n, i => `{{ v${i} }}<V${i}/>`)) },
  props: { must: 'compile', file: 'Shape.vue', make: n => component(`defineProps<Omit<{ ${each(n, i => `p${i}: 1;`)} }, ${each(n, i => `'q${i}'`, '|')}>>()`) },
  longPropKey: { n: 2000, file: 'Shape.vue', make: n => component(`const { '${'k'.repeat(200000)}': a } = defineProps(['${'k'.repeat(200000)}'])`, '<i>{{ a }}</i>'.repeat(n)) },
  typeChain: { file: 'Shape.vue', make: n => component(`${each(n, i => `interface T${i} extends T${i + 1} { p${i}: 1 }\n`)}defineProps<T0>()`) },
  typeDiamonds: { n: 6, file: 'Shape.vue', make: n => component(`${each(n, i => `type T${i} = T${i + 1} & T${i + 1}\n`)}type T${n} = { a: 1 }\ndefineProps<T0>()`) },
  assets: { must: 'compile', file: 'Shape.vue', make: n => component('', each(n, i => `<img src="./${i}.png" srcset="./${i}.png 2x">`)) },
  styleBindings: { must: 'compile', file: 'Shape.vue', make: n => `${component('')}<style>${each(n, i => `p { top: v-bind(v${i}) }`)}</style>` },
  unclosedStyleBindings: { file: 'Shape.vue', make: n => `${component('')}<style>${'v-bind((/* '.repeat(n)}</style>` },
  blocks: { must: 'compile', file: 'Shape.vue', make: n => component('') + '<style>a {}</style><docs>b</docs>'.repeat(n) },
}

export const SHAPES = Object.entries(shapes).map(([name, shape]) => ({ name, n: 5000, file: 'Shape.html', ...shape }))

/** The exit statuses that are right for a shape at its larger size. */
export const allowedStatuses = ({ must }) => ({ compile: [0], refuse: [1] })[must] ?? [0, 1]
