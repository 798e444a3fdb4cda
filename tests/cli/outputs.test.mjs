import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { BROKEN, GOOD, OTHER, SUSPECT, project } from './project.mjs'

const code = project().run('compile -', { input: GOOD }).stdout
assert.match(code, /export function render/)

test('a file with an error keeps its older output, and the others are compiled', () => {
  const here = project({ 'src/a.html': BROKEN, 'src/b.html': GOOD, 'src/c.html': BROKEN, 'out/a.html.js': 'old' })
  assert.equal(here.run('compile src -d out').status, 1)
  assert.deepEqual(here.list('out').map(name => [name, here.read(`out/${name}`)]), [['a.html.js', 'old'], ['b.html.js', code]])
})

test('standard output has several names, and >> still appends', () => {
  const here = project({ 'a.html': GOOD, log: 'first\n' })
  here.link('link', '/dev/stdout')
  const names = ['-', '/dev/stdout', '/dev/fd/1', '/proc/self/fd/1', 'link']
  for (const name of names) {
    assert.equal(here.run(`compile a.html -o ${name}`).stdout, code)
    here.shell(`$VTC compile a.html -o ${name} >> log`)
  }
  assert.equal(here.read('log'), `first\n${code.repeat(names.length)}`)
})

test('pipes and devices are written to, not replaced', () => {
  const here = project({ 'a.html': GOOD })
  assert.equal(here.shell('mkfifo pipe; $VTC compile a.html -o pipe & cat pipe').stdout, code)
  assert.ok(here.stat('pipe').isFIFO())
  assert.equal(here.shell('$VTC compile a.html -o >(cat)').stdout, code)
})

test('a symbolic link is followed, even to a file that is not there yet', () => {
  const here = project({ 'src/a.html': GOOD, 'src/b.html': GOOD, 'real/old.js': 'old', 'out/.keep': '' })
  here.link('out/first', '../real/old.js')
  here.link('second', 'out/first')
  here.link('out/b.html.js', '../real/new.js')
  here.link('loop', 'loop')
  here.run('compile src/a.html -o second')
  here.run('compile src -d out')
  assert.deepEqual([here.read('real/old.js'), here.read('real/new.js')], [code, code])
  for (const link of ['second', 'out/first', 'out/b.html.js']) assert.ok(here.stat(link).isSymbolicLink())
  assert.match(here.run('compile src/a.html -o loop').stderr, /symbolic links/)
})

test('a new file follows the umask, and a replaced one keeps its mode', () => {
  const here = project({ 'a.html': GOOD, 'old.js': '' })
  here.shell('chmod 604 old.js; umask 027; $VTC compile a.html -o new.js; $VTC compile a.html -o old.js')
  assert.deepEqual(['new.js', 'old.js'].map(name => [here.stat(name).mode & 0o777n, here.read(name)]), [[0o640n, code], [0o604n, code]])
})

test('a reader of the older file goes on seeing all of it', () => {
  const here = project({ 'a.html': GOOD, 'a.js': 'old' })
  const reader = fs.openSync(here.path('a.js'))
  here.run('compile a.html -o a.js')
  assert.deepEqual([fs.readFileSync(reader, 'utf8'), here.read('a.js')], ['old', code])
})

test('an output that is an input is refused', () => {
  const files = { 'src/a.html': GOOD, 'src/b.html': OTHER, 'A.vue': '<template src="./t.tpl"/>', 't.tpl': GOOD, 't.tpl.js': GOOD, 'm.js.map': GOOD }
  const here = project({ ...files, 'out/.keep': '' })
  here.link('link', 'src/a.html')
  here.link('out/a.html.js', '../src/b.html')
  fs.linkSync(here.path('src/a.html'), here.path('hard'))
  for (const args of ['src/a.html -o src/../src/a.html', 'src/a.html -o link', 'src/a.html -o hard', '- -o src/a.html < src/a.html', 'A.vue -o t.tpl',
    'src --mode script -o src/b.html', 'src -d out', 't.tpl t.tpl.js -d .', 'm.js.map -o m.js --source-map']) {
    const { status, stderr } = here.shell(`$VTC compile ${args}`)
    assert.equal(status, 2, args)
    assert.match(stderr, /it is also an input/)
    for (const [name, content] of Object.entries(files)) assert.equal(here.read(name), content, args)
  }
})

test('of two inputs with one output path, neither is written', () => {
  const here = project({ 'a/x.html': GOOD, 'b/x.html': OTHER, 'b/y.html': GOOD })
  const { status, stderr } = here.run('compile a b -d out')
  assert.equal(status, 2)
  assert.match(stderr, /a\/x.html and b\/x.html would both be written to out\/x.html.js/)
  assert.deepEqual(here.list('out'), ['y.html.js'])
})

test('--out-dir leaves an unchanged output untouched, and -o does not', () => {
  const here = project({ 'src/0-new.html': GOOD, 'src/a.html': GOOD, 'src/b.html': GOOD, 'out/a.html.js': code, 'out/b.html.js': code.replace('.a', '.b'), 'c.js': code })
  const outputs = ['out/a.html.js', 'out/b.html.js', 'c.js']
  for (const name of outputs) fs.utimesSync(here.path(name), 1, 1)
  here.run('compile src -d out')
  here.run('compile src/a.html -o c.js')
  assert.deepEqual(outputs.map(name => [here.stat(name).mtimeMs === 1000n, here.read(name)]), [[true, code], [false, code], [false, code]])
})

test('an output that cannot be made names the cause', () => {
  const here = project({ 'src/a.html': GOOD })
  for (const [args, cause] of [['-o no/a.js', /no\/a.js: its folder does not exist/], ['-o src', /Is a directory/], ['-d src/a.html', /Not a directory/], ['-o new/', /cannot write new\//]]) {
    const { status, stderr } = here.run(`compile src/a.html ${args}`)
    assert.equal(status, 2)
    assert.match(stderr, cause)
  }
  assert.deepEqual(here.list(), ['src/a.html'])
})

test('warnings fail a run only under --deny-warnings, which then writes nothing', () => {
  const here = project({ 'a.html': SUSPECT })
  const [{ code: warning, severity }] = here.diagnostics('a.html')
  assert.equal(severity, 'warning')
  for (const [args, status, isShown] of [
    ['check a.html', 0, true], ['check a.html --deny-warnings', 1, true], [`check a.html --deny-warnings --allow ${warning}`, 0, false],
    ['compile a.html', 0, false], ['compile a.html --dev', 0, true], ['compile a.html -o a.js --deny-warnings', 1, true],
  ]) {
    const run = here.run(args)
    assert.deepEqual([run.status, (run.stdout + run.stderr).includes(warning)], [status, isShown], args)
  }
  assert.ok(!here.exists('a.js'))
})
