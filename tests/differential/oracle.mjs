// What each vtc option means, stated as calls to the official compilers.
import { createHash } from 'node:crypto'
import babel from '@babel/parser'
import { build, patches } from './builds.mjs'
import { missingHelper, walk, withoutTypes } from './output.mjs'

/** The options of vtc that change its output, in the form of node:util's parseArgs. */
export const OPTIONS = {
  target: { type: 'string', default: 'vue3' },
  mode: { type: 'string', default: 'module' },
  ssr: { type: 'boolean' },
  dev: { type: 'boolean' },
  comments: { type: 'boolean' },
  whitespace: { type: 'string' },
  delimiters: { type: 'string' },
  'custom-element': { type: 'string', multiple: true, default: [] },
  'prefix-identifiers': { type: 'boolean' },
  'no-hoist-static': { type: 'boolean' },
  'no-cache-handlers': { type: 'boolean' },
  'no-asset-urls': { type: 'boolean' },
  'scope-id': { type: 'string' },
  'runtime-module': { type: 'string' },
}

const defined = object => Object.fromEntries(Object.entries(object).filter(([, v]) => v !== undefined))
const isTypeScript = sfc => /^tsx?$/.test((sfc.scriptSetup ?? sfc.script)?.lang ?? '')
const lineAt = (text, offset) => text.slice(0, offset).split('\n').length

function parserOptions(flags, dev) {
  const globs = flags['custom-element'].map(glob => new RegExp(`^${glob.replaceAll('*', '.*')}$`))
  return defined({
    comments: Boolean(flags.comments || (dev && flags.dev && flags.target === 'vue3')),
    whitespace: flags.whitespace,
    delimiters: flags.delimiters?.split(' '),
    isCustomElement: globs.length ? tag => globs.some(glob => glob.test(tag)) : undefined,
  })
}

// The props of a type imported from another file are unknown to a per-file compiler.
function withoutMacroTypes(source, sfc) {
  const { content, loc, lang } = sfc.scriptSetup
  const plugins = ['typescript', ...(lang === 'tsx' ? ['jsx'] : [])]
  const spans = []
  walk(babel.parse(content, { sourceType: 'module', plugins }).program, node => {
    if (/^define(Props|Emits|Model)$/.test(node.callee?.name) && node.typeParameters) spans.push(node.typeParameters)
  })
  for (const { start, end } of spans.reverse())
    source = `${source.slice(0, loc.start.offset + start)}<{}>${source.slice(loc.start.offset + end)}`
  return source
}

function scriptBindings(compiler, source, sfc) {
  if (!sfc.script && !sfc.scriptSetup) return {}
  const fs = { fileExists: () => false, readFile: () => undefined }
  const analyse = descriptor => compiler.compileScript(descriptor, { id: 'x', fs }).bindings
  try {
    return { bindings: analyse(sfc) }
  } catch (error) {
    if (!sfc.scriptSetup) throw error
    const { descriptor } = compiler.parse(withoutMacroTypes(source, sfc), { filename: sfc.filename })
    return { bindings: analyse(descriptor), unknownProps: true }
  }
}

const vue3Error = error => ({
  message: error.message ?? String(error),
  line: error.loc?.start.line,
  endLine: error.loc?.end.line,
})

function vue3(source, filename, flags, dev) {
  const module = flags.mode === 'module'
  const prefixIdentifiers = Boolean(module || flags['prefix-identifiers'] || flags.ssr)
  const parser = parserOptions(flags, dev)
  const options = defined({
    ...parser,
    mode: flags.mode,
    prefixIdentifiers,
    hoistStatic: !flags['no-hoist-static'],
    cacheHandlers: prefixIdentifiers && !flags['no-cache-handlers'],
    runtimeModuleName: flags['runtime-module'],
    sourceMap: false,
  })

  if (!filename.endsWith('.vue')) {
    const errors = []
    const { code } = build(flags.ssr ? '@vue/compiler-ssr' : '@vue/compiler-dom', dev).compile(source, defined({
      ...options,
      filename,
      hmr: dev,
      scopeId: flags['scope-id'],
      onError: error => errors.push(vue3Error(error)),
      onWarn() {},
    }))
    return { code, errors, isJavaScript: !prefixIdentifiers }
  }

  const compiler = build('@vue/compiler-sfc', dev)
  compiler.parseCache.clear()
  const { descriptor: sfc, errors } = compiler.parse(source, { filename, sourceMap: false, templateParseOptions: parser })
  if (!sfc.template || sfc.template.src || (sfc.template.lang ?? 'html') !== 'html') return { skip: 'no HTML template' }
  if (errors.length) return { errors: errors.map(vue3Error) }
  const { bindings, unknownProps } = scriptBindings(compiler, source, sfc)
  const result = compiler.compileTemplate({
    source: sfc.template.content,
    ast: sfc.template.ast,
    filename,
    id: flags['scope-id'] ?? createHash('sha256').update(filename).digest('hex').slice(0, 8),
    scoped: module && (Boolean(flags['scope-id']) || sfc.styles.some(style => style.scoped)),
    slotted: sfc.slotted,
    isProd: !dev,
    ssr: Boolean(flags.ssr),
    ssrCssVars: sfc.cssVars,
    transformAssetUrls: module && !flags['no-asset-urls'],
    compilerOptions: { ...options, bindingMetadata: bindings, expressionPlugins: isTypeScript(sfc) ? ['typescript'] : [] },
  })
  return { code: result.code, errors: result.errors.map(vue3Error), unknownProps }
}

function vue2(source, filename, flags, dev) {
  const compiler = build('vue2/compiler-sfc', dev)
  const isVue = filename.endsWith('.vue')
  const sfc = isVue ? compiler.parse({ source, filename, sourceMap: false }) : { template: { content: source, start: 0 } }
  const { template } = sfc
  if (!template || template.src || (template.lang ?? 'html') !== 'html') return { skip: 'no HTML template' }

  const isTS = isVue && isTypeScript(sfc)
  const compilerOptions = { ...parserOptions(flags, dev), optimize: !flags['no-hoist-static'], outputSourceRange: true }
  let result
  if (flags.mode === 'module') {
    result = compiler.compileTemplate({
      source: template.content,
      filename,
      compilerOptions,
      isProduction: !dev,
      isFunctional: Boolean(template.attrs?.functional),
      isTS,
      prettify: false,
      transformAssetUrls: isVue && !flags['no-asset-urls'],
      bindings: sfc.scriptSetup ? compiler.compileScript(sfc, { id: 'x' }).bindings : undefined,
    })
    result.code = `${result.code.trimEnd()}\nexport { render, staticRenderFns }`
  } else {
    // The package's main file refuses to load beside Vue 3.
    result = build('vue-template-compiler/build.js', dev).compile(template.content, compilerOptions)
    const functions = result.staticRenderFns.map(body => `function () {${body}}`).join(', ')
    result.code = `return { render: function () {${result.render}}, staticRenderFns: [${functions}] }`
  }
  const firstLine = lineAt(source, template.start) - 1
  const line = offset => (offset == null ? undefined : firstLine + lineAt(template.content, offset))
  const errors = result.errors.map(error => ({ message: error.msg ?? error, line: line(error.start), endLine: line(error.end ?? error.start) }))
  return { code: result.code, errors, isJavaScript: !isTS }
}

/** One compilation, by the development or the production build. `filename` is relative to the working folder. */
function compile(source, filename, flags, dev) {
  return (flags.target === 'vue2' ? vue2 : vue3)(source.replace(/^\uFEFF/, ''), filename, flags, dev)
}

// Without prefixes Vue reads no expression, and an invalid one may be dropped or pair up with another.
function uncheckedExpressions(source, filename, flags) {
  if (flags.target === 'vue2' || flags.mode === 'module' || flags.ssr || flags['prefix-identifiers']) return []
  const { errors } = compile(source, filename, { ...flags, 'prefix-identifiers': true }, true)
  return errors.filter(({ message }) => /^Error parsing JavaScript expression: (?!'return' outside)/.test(message))
}

function answer(source, filename, flags) {
  let result = compile(source, filename, flags, true)
  if (result.skip || result.errors.length) return { skip: result.skip, errors: result.errors }
  if (!flags.dev) result = compile(source, filename, flags, false)
  const code = withoutTypes(result.code, flags.mode, result.isJavaScript)
  const errors = uncheckedExpressions(source, filename, flags)
  if (errors.length) return { errors, verdict: 'error', correction: 'an expression that Vue does not check' }
  const helper = missingHelper(code)
  if (helper) return { broken: `${helper} is not imported`, verdict: 'valid', correction: 'a helper that Vue does not import' }
  return { ...result, code, erasedTypes: code !== result.code }
}

/**
 * What vtc must do with a file: `{ code }`, `{ errors }`, `{ broken }` where the official compiler throws or
 * prints invalid code, or `{ skip }`. Errors are those of the development build, which checks more.
 * `correction` names a fault of Vue's that the answer puts right, and `verdict` what follows from it.
 */
export function expected(source, filename, flags) {
  const { warn, error } = console
  console.warn = console.error = () => {} // Vue prints some of its tips itself
  patches.correction = undefined
  let result
  try {
    result = answer(source, filename, flags)
  } catch (thrown) {
    result = { broken: thrown.message.split('\n')[0] }
  }
  Object.assign(console, { warn, error })
  if (!patches.correction || result.skip) return result
  const verdict = result.broken ? undefined : result.errors.length ? 'error' : 'valid'
  return { verdict, correction: patches.correction, ...result }
}
