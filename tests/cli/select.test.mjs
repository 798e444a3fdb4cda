// --select: which markup is taken out of a page, and what is said about it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { project } from './project.mjs'

const here = project()
const TARGETS = [[], ['--target=vue2']]
function compile(input, ...options) {
  const { status, stdout, stderr } = here.run(['compile', '-', '--format=json', ...options], { input })
  return { status, code: stdout, found: JSON.parse(stderr) }
}
const places = ({ found }) => found.map(({ code, line, column }) => `${code} ${line}:${column}`)
function assertTakes(page, template, ...options) {
  const { code } = compile(template, ...options)
  assert.notEqual(code, '')
  assert.deepEqual(compile(page, '--select=app', ...options), { status: 0, code, found: [] }, page)
}

test('a script or a template gives its content', () => {
  const template = '<ul><li v-for="a in b">{{ a }} &amp;</li></ul>'
  for (const target of TARGETS) {
    assertTakes(`<script type="text/x-template" id="app">\n${template}\n</script>`, template, ...target)
    assertTakes(`<TEMPLATE ID=app>${template}</TEMPLATE><template></template>`, template, ...target)
  }
})

test('a mount element gives its content to Vue 3, and itself to Vue 2', () => {
  const element = '<div id="app" class="a"><div><br>{{ b }}</div><svg viewBox="0 0 1 1"><path/></svg></div>'
  assertTakes(`<div>${element}</div>`, element.replace(/^<.*?>|<\/div>$/g, ''))
  assertTakes(`<div>${element}</div>`, element, '--target=vue2')
})

test('the rest of the page may be anything', () => {
  const decoy = '<div id="app">no</div>'
  const surroundings = [
    '\uFEFF<!DOCTYPE html>\r\n<HTML><p>a<p>b<li>c</span></br><img src=a/b.png>1 < 2 <3 {{ a + }}',
    `<!-- ${decoy} --><!--><!---><!-- a --!>`,
    `<script>document.write('${decoy}')</script><style>/* ${decoy} */</style><textarea>${decoy}</textarea>`,
    `<script><!-- <script></script> ${decoy} --></script>`,
    `<script id="app">a</script><script id="app" type="application/json">{}</script>`,
    `<a title='${decoy}' data-id="app" "stray'>`,
    `<?php echo '${decoy}'; if ($a->b) { ?><% if (a > b) { "${decoy}" %>`,
    '<a href="<?= url("a") ?>" title="{% trans "it\'s" %}" {% if a > b %}class="c"{% endif %}>',
    '<?xml version="1.0"?><![CDATA[ a ]]>{% if a %}<div>{% else %}<span>{% endif %} 100<% {%',
  ]
  for (const target of TARGETS) {
    for (const around of surroundings) assertTakes(`${around}<template id="app"><p>yes</p></template>${around.replace('\uFEFF', '')}<div a="`, '<p>yes</p>', ...target)
  }
})

test('positions refer to the page', () => {
  for (const target of TARGETS) {
    const { status, found } = compile('<body>\n\n  <div id="app">\n<p :a="b +"></p></div>', '--select=app', ...target)
    assert.deepEqual([status, found.map(({ line }) => line)], [1, [4]])
  }
})

test('no match lists the ids', () => {
  const { status, found: [{ code, message }] } = compile('<p id="a"></p><i id="b&amp;c"></i><b id="a">', '--select=#a')
  assert.deepEqual([status, code], [1, 'no-match'])
  assert.match(message, /`#a`.* `a`, `b&c`$/)
  assert.match(compile(Array.from({ length: 30 }, (_, i) => `<p id=p${i}>`).join(''), '--select=x').found[0].message, /`p19` and 10 more$/)
})

test('several matches need script mode', () => {
  const page = '<template id="t-a"><p id="t-part">a</p></template>\n<div id="t-b"><template id="t-c">c</template></div>'
  assert.deepEqual(places(compile(page, '--select=t-*')), ['several-matches 2:10'])
  const names = (...options) => compile(page, '--mode=script', ...options).code.match(/(?<=VueTemplates\[")[\w-]+/g)
  assert.deepEqual(names('--select=t-*'), ['t-a', 't-b', 't-c'])
  assert.deepEqual(names('--select=t-a', '--select=t-part'), ['t-a', 't-part'])
  assert.deepEqual(places(compile('<p id=a></p>\n<p id=a></p>', '--select=a', '--mode=script')), ['duplicate-template 2:7'])
})

test('what a browser or a server would read differently is named without --check', () => {
  const cases = [
    ['<ul><li>a<li>b</li></ul>', 1, 'page-implied-end 2:5'],
    ['<ul><li>a</ul>', 1, 'page-implied-end 2:5'],
    ['<table><tbody><tr><td>a<td>b</td></tr></tbody></table>', 1, 'page-implied-end 2:19'],
    ['<p><b><div></div></b></p>', 1, 'page-implied-end 2:1'],
    ['<DIV>a</DIV>', 1, 'page-upper-case 2:1'],
    ['<my-card></my-card><MyCard></MyCard>', 0, 'page-misread 2:20'],
    ['<my-card :rowCount="a"></my-card>', 0, 'page-misread 2:10'],
    ['<my-card/><p>a</p>', 0, 'page-misread 2:1'],
    ['<table><tr><td>a</td></tr></table>', 0, 'page-misread 2:8'],
    ['<table><tbody><my-row></my-row></tbody></table>', 0, 'page-misread 2:15'],
    ['<my-table><tr></tr></my-table>', 0, 'page-misread 2:11'],
    ['{% if a %}<p>a{% else %}<p>b{% endif %}</p>', 1, 'page-server-tag 2:1'],
    ['{% if a %}<div>{% else %}<div>{% endif %}</div>', 1, 'page-server-tag 2:1'],
    ['<p title="<?php echo $a ?>"></p>', 1, 'page-server-tag 2:11'],
    ['a <%= b %>', 1, 'page-server-tag 2:3'],
  ]
  for (const target of TARGETS) {
    for (const [markup, status, place] of cases) {
      const result = compile(`<div id="app">\n${markup}</div>`, '--select=app', ...target)
      assert.deepEqual([result.status, places(result)], [status, [place]], markup)
    }
  }
  assert.deepEqual(places(compile('<div id="app"><p>{{ a<b }}</p></div>', '--select=app')), ['page-misread 1:22'])
  assert.deepEqual(places(compile('<div id="app">{{ a }}</div>', '--select=app', '--delimiters=[[ ]]')), ['page-server-braces 1:15'])
  assert.deepEqual(places(compile('<div id="app"><div></div>{% endblock %}<P>a<p>', '--select=app')), ['page-unclosed 1:1'])
})

test('sound markup is not suspected', () => {
  for (const markup of [
    '<table><caption>a</caption><colgroup><col></colgroup><tbody><template v-if="a"><tr><td><p>a</p></td></tr></template></tbody></table>',
    '<ul><li><ul><li>a</li></ul></li></ul><p><button><div>a</div></button></p>',
    '<svg viewBox="0 0 1 1"><linearGradient gradientUnits="a"/><title>a</title></svg>',
    '<p>{{ a < b }} 100% {{ {a: 1}.a }}<my-icon/></p><textarea><li></textarea>',
  ]) assertTakes(`<div id="app">${markup}</div>`, markup)
  assertTakes('<div id="app"><% a %></div>', '<% a %>', '--delimiters=<% %>')
  const raw = '<table><tr><MyCell :rowCount="a"/></tr></table>'
  assertTakes(`<script type="text/x-template" id="app">${raw}</script>`, raw)
})

test('--check says each thing once', () => {
  const page = '<div id="app"><table><tr><td>a</td></tr></table></div>'
  assert.deepEqual(JSON.parse(here.run('check - --select app --format json', { input: page }).stdout).map(({ code }) => code), ['page-misread'])
})

test('a whole page without --select gets a hint', () => {
  for (const start of ['<!DOCTYPE html>', '<!-- a --> <!doctype html>', '<?php a() ?>', '']) {
    const { status, found } = compile(`${start}<html><body>{{ a }}</body></html>`)
    const hint = found.at(-1)
    assert.deepEqual([status, hint.code, hint.severity], [start.includes('php') ? 1 : 0, 'whole-page', 'warning'])
    assert.match(hint.help, /--select/)
  }
  assert.deepEqual(compile('<header>a</header>').found, [])
})
