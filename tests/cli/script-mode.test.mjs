// The code of --mode script, pasted into a page and run there.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { JSDOM } from 'jsdom'
import { project } from './project.mjs'

const require = createRequire(import.meta.url)
const RUNTIMES = { vue3: 'vue/dist/vue.runtime.global.prod.js', vue2: 'vue2/dist/vue.runtime.min.js' }

function script(files, options) {
  const { status, stdout, stderr } = project(files).run(['compile', '.', '--mode=script', ...options])
  assert.deepEqual([status, stderr], [0, ''])
  assert.doesNotMatch(stdout, /<\/script|<!--|\bwith\s*\(|\beval\b|\bFunction\(/i)
  return stdout
}

function load(target, code) {
  const runtime = fs.readFileSync(require.resolve(RUNTIMES[target]), 'utf8')
  const beforeParse = window => window.eval(runtime)
  return new JSDOM(`<script>${code}</script>`, { runScripts: 'dangerously', beforeParse }).window
}

function render(target, window, template, data = {}) {
  const options = { ...template, data: () => data }
  if (target === 'vue2') return new window.Vue(options).$mount().$el
  return window.Vue.createApp(options).mount(window.document.createElement('div')).$el
}

// Each expression must mean in the script what it means here.
const HAZARDS = [
  String.raw`'</script>' + '</SCRIPT >' + '<!--<script>' + '\</script' + '\\<!--'`,
  "`</script>${{ a: `<!--` }.a}'</script`",
  String.raw`[/[</script>]/.test('s'), /<!--/.test('<!--'), /[<!--]/.test('+'), /(?<!--)a/.test('--a'), /\<!--'/.test('<!--\'')].join()`,
  '1 </script/.source.length',
  "6 / 2 + '</script' + 4 / 2 /* </script> <!-- ' */ + `<!--`",
  "typeof `</script` + typeof /'/ + '<!--'",
  // The token before a slash or a backtick does not tell what it starts.
  "(text => { if (text) /<!--/.test(text) ? text = 'found' : 0; return text })('<!--')",
  "(text => { if (text) /'/.test(text); return '</script>' })('a')",
  "(text => { {} /`/.test(text); return '<!--' })('a')",
  "(() => { if (1) `<!--`; return 1 })()",
  "({ return: 4 }). return / 2 + '/' + '</script>'",
]

for (const target of Object.keys(RUNTIMES)) {
  test(`${target}: text that would end the script element keeps its meaning`, () => {
    for (const expression of HAZARDS) {
      const window = load(target, script({ 'a.html': `<p :title="${expression}">&lt;/script>&lt;!--</p>` }, [`--target=${target}`]))
      const { title, textContent } = render(target, window, window.VueTemplates.a)
      assert.deepEqual([title, textContent], [String(new Function(`return ${expression}`)()), '</script><!--'], expression)
    }
  })

  test(`${target}: any id is a name`, () => {
    const ids = ['__proto__', 'constructor', '</script>', 'a"b\\', 'é😀']
    const page = ids.map((id, i) => `<template id='${id}'><p>${i} {{ a }}</p></template>`).join('')
    const code = script({ 'page.html': page }, [`--target=${target}`, '--select=*', '--global-name=Views'])
    for (const before of ['', 'var Views = {};']) {
      const window = load(target, before + code)
      assert.deepEqual(Object.keys(window.Views), ids)
      assert.deepEqual(ids.map(id => render(target, window, window.Views[id], { a: 'x' }).textContent), ids.map((_, i) => `${i} x`))
    }
  })

  test(`${target}: a .vue file keeps its bindings, and its URLs as text`, () => {
    const file = '<script>export default { data() { return { a: 1 } } }</script><template><p><b><i>static</i></b><img src="./a.png">{{ a }}</p></template>'
    const window = load(target, script({ 'ui/Card.vue': file }, [`--target=${target}`]))
    assert.equal(render(target, window, window.VueTemplates['ui/Card'], { a: 2 }).innerHTML, '<b><i>static</i></b><img src="./a.png">2')
  })

  test(`${target}: a tagged template that cannot be escaped is an error`, () => {
    const here = project({ 'a.html': '<p>\n<b :title="String.raw`a${b}</script>`"></b></p>' })
    const found = here.diagnostics(`compile a.html --mode script --target ${target}`)
    assert.deepEqual(found.map(({ code, line, column }) => [code, line, column]), [['unsafe-tagged-template', 2, 28]])
  })
}

test('comments in a static HTML string survive', () => {
  const rows = '<b class="a">a<!-- note --></b>'.repeat(6)
  const code = script({ 'a.html': `<p>${rows}</p>` }, ['--comments'])
  assert.match(code, /createStaticVNode/)
  const window = load('vue3', code)
  assert.equal(render('vue3', window, window.VueTemplates.a).innerHTML, rows)
})

test('a source map allows for the escapes', () => {
  const here = project({ 'a.html': '<p :title="\'</script><!--\' + late"></p>' })
  assert.equal(here.run('compile a.html --mode script --source-map -o a.js').status, 0)
  const lines = here.read('a.js').split('\n')
  const line = lines.findIndex(text => text.includes('_ctx.late'))
  const { column, name } = originalPositionFor(new TraceMap(here.read('a.js.map')), { line: line + 1, column: lines[line].indexOf('_ctx.late') })
  assert.deepEqual([column, name], [29, 'late'])
})
