import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { basename } from 'node:path'
import { test } from 'node:test'
import { vtc } from '../support/paths.mjs'
import { BROKEN, GOOD, component, project } from './project.mjs'

test('a folder is searched for .vue and .html files', () => {
  const here = project({
    'src/a.html': GOOD, 'src/deep/er/B.vue': component(GOOD), 'src/C.VUE': component(GOOD), 'src/my files/日本語 ü.HTML': GOOD,
    'src/folder.vue/d.html': GOOD, 'src/ScriptOnly.vue': '<script>export default {}</script>', 'src/notes.txt': BROKEN,
    'src/.hidden.html': BROKEN, 'src/.git/a.html': BROKEN, 'src/node_modules/a.html': BROKEN, 'shared/e.html': GOOD,
  })
  here.link('src/linked.html', '../shared/e.html')
  here.link('src/linked-folder', '../shared')
  here.link('src/loop.html', '.')
  here.shell('mkfifo src/pipe.html')
  const { status, stdout, stderr } = here.run('compile src -d out/js')
  assert.deepEqual([status, stdout, stderr], [0, '', ''])
  assert.deepEqual(here.list('out/js'),
    ['C.VUE.js', 'a.html.js', 'deep/er/B.vue.js', 'folder.vue/d.html.js', 'linked.html.js', 'my files/日本語 ü.HTML.js'])
  assert.doesNotMatch(here.read('out/js/C.VUE.js'), /"template"/)
})

test('what is named is taken, whatever its name', () => {
  const here = project({ '.hidden/a.html': GOOD, 'node_modules/x/b.tpl': GOOD, 'shared/c.html': GOOD })
  here.link('link', 'shared')
  assert.equal(here.run('compile .hidden node_modules/x/b.tpl link -d out').status, 0)
  assert.deepEqual(here.list('out'), ['a.html.js', 'b.tpl.js', 'c.html.js'])
})

test('diagnostics name the path as reached from the argument', () => {
  const here = project({ 'src/a.html': BROKEN })
  for (const argument of ['.', './', 'src', './src/', './/src/a.html']) assert.equal(here.diagnostics(argument)[0].file, 'src/a.html')
  assert.equal(here.diagnostics([here.folder])[0].file, here.path('src/a.html'))
})

test('standard input is a bare template unless its name says otherwise', () => {
  const here = project({ 'a.html': GOOD })
  const expected = here.run('compile a.html').stdout
  assert.match(expected, /_ctx\.a/)
  assert.equal(here.run('compile -', { input: GOOD }).stdout, expected)
  assert.equal(here.run('compile - --stdin-filename A.vue', { input: component(GOOD) }).stdout, expected)
  assert.equal(here.shell('$VTC compile <(head -c 5 a.html; sleep 0.1; tail -c +6 a.html)').stdout, expected)
  here.run('compile - --stdin-filename x/b.html -d out', { input: GOOD })
  assert.equal(here.read('out/b.html.js'), expected)
  assert.match(here.run('check - --format short', { input: BROKEN }).stdout, /^<stdin>:2:/)
})

test('files as editors save them give one result', () => {
  const text = '<div>\n  <p>{{ a }}</p>\n  <i>b</i>\n</div>'
  const { run } = project()
  const expected = run('compile -', { input: text }).stdout
  assert.match(expected, /_ctx\.a/)
  for (const input of [`${text}\n`, `\uFEFF${text}`, `${text}\n`.replaceAll('\n', '\r\n')]) assert.equal(run('compile -', { input }).stdout, expected)
  assert.match(run('compile -', { input: '' }).stdout, /return null/)
})

test('other encodings are refused by name', () => {
  const { run } = project()
  for (const [input, cause] of [[Buffer.from(`\uFEFF${GOOD}`, 'utf16le'), /UTF-16/], [Buffer.from('<p>café</p>', 'latin1'), /:1:7\n[^]*caf\\xE9/]]) {
    const { status, stderr } = run('compile -', { input })
    assert.equal(status, 1)
    assert.match(stderr, cause)
    assert.match(stderr, /save the file as UTF-8/)
  }
})

test('an endless input is refused at the size limit', () => {
  assert.equal(project().diagnostics('/dev/zero')[0].code, 'limit-file-size')
})

test('a .vue file without a template is an error only when compiled by name', () => {
  const { run } = project({ 'src/A.vue': '<script>export default {}</script>' })
  assert.deepEqual(['compile src/A.vue', 'check src/A.vue', 'compile src -d out'].map(args => run(args).status), [1, 0, 0])
})

test('<template src> is read beside its file, and errors in it are placed there', () => {
  const here = project({ 'src/A.vue': '<template src="../parts/a.tpl"></template>', 'parts/a.tpl': GOOD })
  assert.match(here.run('compile src/A.vue').stdout, /_ctx\.a/)
  here.write('parts/a.tpl', BROKEN)
  assert.deepEqual(here.diagnostics('src').map(({ file, line }) => [file, line]), [['parts/a.tpl', 2]])
  fs.rmSync(here.path('parts/a.tpl'))
  assert.match(here.diagnostics('src')[0].message, /a\.tpl/)
})

test('the scope id does not depend on how the path is spelled', () => {
  const here = project({ 'src/A.vue': component(GOOD, '<style scoped>p {}</style>') })
  const elsewhere = project()
  elsewhere.link('alias', here.folder)
  const id = `data-v-${createHash('sha256').update('src/A.vue').digest('hex').slice(0, 8)}`
  for (const path of ['src/A.vue', './src//A.vue', 'src/../src/./A.vue', here.path('src/A.vue'), `../${basename(here.folder)}/src/A.vue`, elsewhere.path('alias/src/A.vue')])
    assert.ok(here.run(['compile', path, '--ssr']).stdout.includes(id), path)
})

test('a missing input is reported, and the others are still compiled', () => {
  const here = project({ 'a.html': GOOD })
  const { status, stderr } = here.run('compile gone.html a.html -d out')
  assert.deepEqual([status, stderr], [2, 'vtc: cannot read gone.html: No such file or directory\n'])
  assert.deepEqual(here.list('out'), ['a.html.js'])
  assert.equal(JSON.parse(here.run('compile gone.html --format json').stderr)[0].code, 'cannot-read')
  assert.equal(here.diagnostics('gone.html')[0].code, 'cannot-read')
})

test('a folder without templates does not pass a check', () => {
  const { status, stderr } = project({ 'src/a.txt': '' }).run('check src')
  assert.deepEqual([status, stderr], [2, 'vtc: found no .vue or .html file in src\n'])
})

test('permissions are respected and reported', () => {
  const here = project({ 'src/a.html': GOOD, 'src/closed/b.html': GOOD, 'src/secret.html': GOOD, 'out/kept.js': 'old' })
  // Root may read anything, so root runs a copy of the program as another user.
  fs.copyFileSync(vtc, here.path('vtc'))
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {}
  here.shell('chmod 0 src/closed src/secret.html; chmod 777 out; chmod 444 out/kept.js')
  const folder = here.spawn('./vtc', ['compile', 'src', '-d', 'out'], user)
  const readOnly = here.spawn('./vtc', ['compile', 'src/a.html', '-o', 'out/kept.js'], user)
  here.shell('chmod 755 src/closed')
  assert.deepEqual([folder.status, readOnly.status], [2, 2])
  assert.match(folder.stderr, /cannot read src\/closed: Permission denied\nvtc: cannot read src\/secret.html: Permission denied/)
  assert.deepEqual([here.list('out'), here.read('out/kept.js')], [['a.html.js', 'kept.js'], 'old'])
})
