import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { root } from '../support/paths.mjs'
import { GOOD, project } from './project.mjs'

const here = project({ 'a.html': GOOD, 'src/b.html': GOOD, '-odd.html': GOOD, check: GOOD })

for (const [args, message] of [
  ['', /give a command/],
  ['a.html', /vtc compile a\.html/],
  ['complie a.html', /did you mean `compile`/],
  ['compile', /give an input/],
  ['compile a.html --outdir x', /did you mean `--out-dir`/],
  ['compile a.html --zzzzzz=1', /unknown option `--zzzzzz`\n/],
  ['compile a.html -z', /unknown option `-z`/],
  ['compile a.html -o', /--output needs a value/],
  ['compile a.html --output=', /not empty/],
  ['compile a.html --dev=yes', /--dev takes no value/],
  ['compile a.html --mode esm', /module\|function\|script/],
  ['compile a.html --mode mod', /module\|function\|script/],
  ['compile a.html -j 0', /--jobs/],
  ['compile a.html -j 2x', /--jobs/],
  ['compile a.html --delimiters [[', /two marks/],
  ['compile a.html --allow not-utf8', /only warnings/],
  ['compile a.html --allow nothing-like-it', /unknown warning/],
  ['compile a.html --target vue2 --ssr', /--ssr/],
  ['compile a.html -o x -d y', /not both/],
  ['compile src', /--out-dir/],
  ['compile a.html src/b.html -o x', /--out-dir/],
  ['compile a.html --source-map=file', /needs an output file/],
  ['compile - -d out', /--stdin-filename/],
  ['compile a.html --stdin-filename x.vue', /needs -/],
  ['check - -', /only once/],
  ['check - --watch', /cannot be watched/],
  ['ast src', /one file/],
  ['ast a.html --ssr', /does not apply/],
]) {
  test(`vtc ${args} is a usage error`, () => {
    const { status, stdout, stderr } = here.run(args)
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' })
    assert.match(stderr, message)
  })
}

test('options may stand anywhere, and -- ends them', () => {
  const expected = here.run('compile --dev a.html').stdout
  assert.match(expected, /TEXT/)
  for (const args of ['compile a.html --dev', '--dev compile a.html', 'compile --dev -- -odd.html', 'compile check --dev'])
    assert.equal(here.run(args, { env: { POSIXLY_CORRECT: '1' } }).stdout, expected, args)
})

test('the three spellings of a check agree, and write nothing', () => {
  for (const args of ['check src', '--check src', 'compile src --check', 'compile src -d out --source-map --check'])
    assert.equal(here.run(`${args} --format json`).stdout, '[]\n', args)
  assert.ok(!here.exists('out'))
})

test('each output option reaches the compiler', () => {
  const template = '<div data-test="x"><!--c--> <b>s</b>\n<my-tag @click="go()" /><img src="./a.png">[[ a ]]</div>'
  const { run } = project({ 'A.vue': `<template>${template}</template>` })
  const outputs = [
    [], ['--dev'], ['--ssr'], ['--comments'], ['--target=vue2'], ['--whitespace=preserve'], ['--delimiters=[[ ]]'],
    ['--custom-element=x', '--custom-element=my-*'], ['--no-hoist-static'], ['--no-cache-handlers'], ['--no-asset-urls'],
    ['--runtime-module=other'], ['--strip-attr=data-*'], ['--mode=function'], ['--mode=function', '--prefix-identifiers'],
    ['--mode=script'], ['--mode=script', '--global-name=Other'], ['--source-map'], ['--ssr', '--scope-id=data-v-1'],
  ].map(options => {
    const { status, stdout, stderr } = run(['compile', 'A.vue', ...options])
    assert.equal(status, 0, stderr)
    return stdout
  })
  assert.deepEqual(outputs.filter((output, i) => outputs.indexOf(output) !== i), [])
})

test('help fits 80 columns and lists only what applies', () => {
  for (const args of ['--help', '-h', 'compile --help', 'check --help', 'ast --help']) {
    const { status, stdout } = here.run(args)
    assert.equal(status, 0)
    assert.deepEqual(stdout.split('\n').filter(line => line.length > 80), [])
    assert.equal(stdout.includes('--out-dir DIR'), !/check|ast/.test(args))
  }
  assert.match(here.run('--version').stdout, /^vtc \d+\.\d+\.\d+\n$/)
})

test('the manual has a row for each option, and for no other', () => {
  const names = (text, pattern) => [...text.matchAll(pattern)].map(match => match[1]).sort()
  assert.deepEqual(
    names(fs.readFileSync(join(root, 'docs/command.md'), 'utf8'), /^\| `(?:-\w, )?--([a-z-]+)/gm),
    names(here.run('--help').stdout, /^ {2}(?:-\w,| {3}) --([a-z-]+)/gm))
})
