// The other compilers, each through its fastest entry point and with production settings.
// Every function takes a { name, template } and throws where the compiler refuses it.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

// A plain object, because Vue 2 reads NODE_ENV in its inner loops and the real one is slow.
process.env = { ...process.env, NODE_ENV: 'production' }
const require = createRequire(import.meta.url)
const OPTIONS = { mode: 'module', prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true }

const lazily = name => {
  let loaded
  return () => loaded ??= require(name)
}
const [dom, ssr, sfc, vue2, vue2Sfc, vizeBinding] =
  ['@vue/compiler-dom', '@vue/compiler-ssr', '@vue/compiler-sfc', 'vue-template-compiler/build.js', 'vue2/compiler-sfc', '@vizejs/native'].map(lazily)

function accepted(result) {
  if (result.errors.length) throw new Error(String(result.errors[0]))
  return result
}

function component({ name, template }) {
  sfc().parseCache.clear()
  const { descriptor } = accepted(sfc().parse(template, { filename: name, sourceMap: false }))
  const script = descriptor.scriptSetup ?? descriptor.script
  const bindingMetadata = script ? sfc().compileScript(descriptor, { id: 'x', isProd: true, sourceMap: false }).bindings : undefined
  return accepted(sfc().compileTemplate({
    source: descriptor.template.content,
    ast: descriptor.template.ast,
    filename: name,
    id: 'x',
    scoped: descriptor.styles.some(style => style.scoped),
    isProd: true,
    compilerOptions: { bindingMetadata, sourceMap: false, expressionPlugins: script?.lang?.startsWith('ts') ? ['typescript'] : [] },
  }))
}

export const official = {
  template: ({ template }) => dom().compile(template, OPTIONS),
  ssr: ({ template }) => ssr().compile(template, OPTIONS),
  sourceMap: ({ template }) => JSON.stringify(dom().compile(template, { ...OPTIONS, sourceMap: true }).map),
  component,
  vue2Function: ({ template }) => accepted(vue2().compile(template)),
  vue2Module: ({ name, template }) => accepted(vue2Sfc().compileTemplate({ source: template, filename: name, isProduction: true, prettify: false })),
}

export const templateBlock = {
  vue3: source => sfc().parse(source).descriptor.template,
  vue2: source => vue2().parseComponent(source).template,
}

export const vize = {
  template: ({ template }) => vizeBinding().compile(template, OPTIONS),
  component: ({ name, template }) => accepted(vizeBinding().compileSfc(template, { filename: name })),
  get program() {
    return join(dirname(require.resolve(`@vizejs/native-linux-${process.arch}-gnu`)), 'vize')
  },
}
