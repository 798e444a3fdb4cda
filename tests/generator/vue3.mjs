// A whole Vue 3 input: a bare template, or a .vue file with scripts and styles.
import { Expressions } from './expression.mjs'
import { Markup, damaged } from './markup.mjs'
import { Script } from './script.mjs'
import { Template } from './vue3-template.mjs'

const RULES = ['p { color: red }', ':slotted(p) { top: 0 }', '::v-slotted(p) {}', '/* v-bind(a) */', '// v-bind(b)\n', 'p::after { content: "</template>" }', ':deep(a) {}',
  'p { background: url(//a/b.png), url("a)") }', 'p { top: v-bind(a }']
const STYLE_BINDINGS = ['a', 'msg', 'count', ' title ', "'user.name'", '"n + 1"', 'user.name', "'go(a)'", 'go((a))', "'`${n}px`'", "\"on ? 'é' : ')'\""]
const OTHER_BLOCKS = ['<i18n lang="json">{ "a": "<b>" }</i18n>', '<docs>\n<template>a</template>\n</docs>', '<!-- <template>a</template> -->', '<custom src="./a"/>', 'stray text', '<style></style>',
  '<docs lang="md"><b></docs>']
const MISPLACED_BLOCKS = ['<template><p/></template>', '<template lang="pug">p <a</template>', '<script>a</script><script>b</script>', '<script setup>a</script><script setup>b</script>',
  '<script setup src="./a.js">a</script>', '<style vars="a">a {}</style>', '<style>', '</template>', '<script setup>const a = (</script>']

function style(random) {
  const rule = () => (random.chance(0.5) ? random.pick(RULES) : `p { top: v-bind${random.maybe(0.05, ' ')}(${random.pick(STYLE_BINDINGS)}) }`)
  const attributes = random.maybe(0.7, ' scoped') + random.maybe(0.2, ' lang="scss"') + random.maybe(0.05, ' module')
  return `<style${attributes}>\n${random.list(1, 3, rule).join('\n')}\n</style>`
}

function scripts(random, language) {
  const script = new Script(random, language)
  const block = (attributes, content) => `<script${attributes}${language && ` lang="${language}"`}>${content}</script>`
  const setup = () => block(` setup${random.maybe(language === 'ts' ? 0.1 : 0, ' generic="T extends Array<1>"')}`, script.setup())
  return random.weighted([12, () => [setup()]], [3, () => [block('', script.companion()), setup()]], [4, () => [block('', script.plain())]], [2, []],
    [1, () => [random.pick(['<script src="./a.js"></script>', '<script setup></script>', '<script>\n</script>'])]])
}

function component(random, language, template, broken) {
  const blocks = [`<template${random.maybe(0.03, ' lang="html"')}>${template}</template>`, ...scripts(random, language),
    ...random.list(0, random.pick([0, 1, 2]), () => style(random)), random.maybe(0.1, () => random.pick(OTHER_BLOCKS)),
    random.maybe(broken ? 0.15 : 0, () => random.pick(MISPLACED_BLOCKS))]
  return `${random.shuffled(blocks.filter(Boolean)).join(random.pick(['\n', '\n\n', '']))}\n`
}

export function generate(random, flags, componentName) {
  const isVue = random.chance(0.45)
  const language = random.weighted([8, ''], [10, 'ts'], [1, 'tsx'], [1, 'jsx'])
  const typed = isVue ? language.startsWith('ts') && random.chance(0.5) : random.chance(0.15)
  const fault = random.weighted([44, 'none'], [4, 'mistake'], [2, 'damage'])

  const js = new Expressions(random, { typescript: typed ? 0.25 : 0 })
  let template = new Template(random, new Markup(random, flags), js, { componentName, mistakes: fault === 'mistake' ? 1 : 0 }).root()
  if (fault === 'damage') template = damaged(random, template)
  if (isVue) template = component(random, language, template, fault === 'mistake')
  if (random.chance(0.03)) template = template.replace(/\r?\n/g, '\r\n')
  return { extension: isVue ? 'vue' : 'html', template: random.maybe(0.01, '\ufeff') + template }
}
