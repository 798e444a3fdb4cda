// A whole Vue 2 input: a bare template, or a .vue file with its other blocks.
import { Expressions, NAMES } from './expression.mjs'
import { Markup, damaged } from './markup.mjs'
import { words } from './random.mjs'
import { Script } from './script.mjs'
import { Template } from './vue2-template.mjs'

const TAG_NAMES = words('Foo FooBar fooBar MyItem myItem card Card Transition')
const OTHER_BLOCKS = ['<style scoped>\np { color: red }\n</style>', '<style>\np::after { content: "</template>" }\n</style>', '<i18n lang="json">{ "a": "<b>" }</i18n>',
  '<docs>\n<template>a</template> <br>\n</docs>', '<!-- <template>a</template> -->', '<custom src="./a"/>', 'stray text', '</b>']

// The kinds of binding that Vue 2.7 tells apart.
function scriptSetup(random) {
  const declaration = name => random.pick([`import ${name} from './${name}.vue'`, `import { ${name} } from './util'`, `const ${name} = ref(1)`, `const ${name} = reactive({})`,
    `const ${name} = 1`, `const ${name} = use()`, `let ${name}`, `function ${name}() {}`, `const { ${name} } = use()`, `const ${name} = () => 1`])
  const [first, ...names] = random.sample(1, 10, [...NAMES, ...TAG_NAMES, '_s', 'Date'])
  const props = random.pick(['', `defineProps(['${first}'])`, `const props = defineProps({ ${first}: String })`])
  return `\n${["import { reactive, ref } from 'vue'", ...names.map(declaration), props].join('\n')}\n`
}

function indented(random, template) {
  const filler = random.weighted([10, '  '], [3, '    '], [3, '\t'], [4, ''])
  const lines = template.split('\n').map(line => (random.chance(0.97) ? filler : '') + line)
  return `${random.weighted([16, '\n'], [1, '\n\n'], [1, ' \n'], [2, ''])}${lines.join('\n')}${random.maybe(0.9, '\n')}`
}

function component(random, language, template) {
  const lang = language && ` lang="${language}"`
  const script = random.weighted([6, `<script${lang}>\nexport default { props: ['a'] }\n</script>`], [5, () => `<script setup${lang}>${scriptSetup(random)}</script>`], [3, ''],
    [2, () => `<script setup${lang}>${new Script(random, language).setup()}</script>`])
  const attributes = random.weighted([30, ''], [4, ' functional'], [1, ' lang="html"'])
  const blocks = [`<template${attributes}>${indented(random, template)}</template>`, script, ...random.sample(0, 1, OTHER_BLOCKS)]
  return `${random.shuffled(blocks.filter(Boolean)).join(random.pick(['\n', '\n\n', '']))}\n`
}

export function generate(random, flags) {
  const isVue = random.chance(0.5)
  const language = random.maybe(isVue ? 0.25 : 0, 'ts')
  const fault = random.weighted([42, 'none'], [5, 'mistake'], [3, 'damage'])

  const js = new Expressions(random, { typescript: random.chance(language ? 0.3 : 0.02) ? 0.1 : 0 })
  let template = new Template(random, new Markup(random, flags), js, fault === 'mistake' ? 1 : 0).root()
  // In a TypeScript module Vue 2 forgets to prefix the names before `satisfies`, and vtc does not.
  if (language && flags.mode !== 'function') template = template.replaceAll(' satisfies ', ' as ')
  if (fault === 'damage') template = damaged(random, template)
  // Vue 2 lets a final comment swallow its own code up to the next line break, which now and then leaves valid, wrong code.
  if (/[\n\r\u2028]/.test(template)) template = template.replaceAll('// note', '/* note */')
  if (isVue) template = component(random, language, template)
  if (random.chance(0.05)) template = template.replace(/\r?\n/g, '\r\n')
  return { extension: isVue ? 'vue' : 'html', template: random.maybe(0.01, '\ufeff') + template }
}
