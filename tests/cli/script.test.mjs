// Script mode over several inputs, and the map files of every mode.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { runInNewContext } from 'node:vm'
import { AnyMap, originalPositionFor } from '@jridgewell/trace-mapping'
import * as Vue from 'vue'
import { BROKEN, GOOD, OTHER, component, project } from './project.mjs'

function namesIn(script) {
  const context = { Vue }
  context.window = context.self = context
  runInNewContext(script, context)
  return Object.keys(context.VueTemplates)
}

const page = id => `<!doctype html><title>t</title><div id="${id}">${GOOD}</div>`

test('one script holds every template, named by its path', () => {
  const { run } = project({ 'src/a.b.html': GOOD, 'src/forms/Field.vue': component(OTHER), 'other/c.html': GOOD })
  assert.deepEqual(namesIn(run('compile src other/c.html - --mode script', { input: GOOD }).stdout), ['a.b', 'forms/Field', 'c', 'stdin'])
})

test('one error or one repeated name keeps the older script', () => {
  const here = project({ 'src/a.html': GOOD, 'src/a.vue': component(OTHER), 'bad.html': BROKEN, 'all.js': 'old' })
  for (const inputs of ['src', 'src/a.html bad.html']) assert.equal(here.run(`compile ${inputs} --mode script -o all.js`).status, 1)
  assert.equal(here.read('all.js'), 'old')
  const [{ code, file, message }] = here.diagnostics('src --mode script')
  assert.deepEqual([code, file], ['duplicate-template', 'src/a.vue'])
  assert.match(message, /src\/a\.html/)
})

test('--select passes over the pages of a folder that have no match, unless none has', () => {
  const here = project({ 'site/a.html': page('app'), 'site/b.html': page('footer') })
  assert.deepEqual(namesIn(here.run('compile site --mode script --select app').stdout), ['app'])
  for (const args of ['site --select ap', 'site/b.html --select app']) {
    const { status, stdout, stderr } = here.run(`compile --mode script ${args}`)
    assert.deepEqual([status, stdout], [1, ''])
    assert.match(stderr, /footer/)
    assert.equal(here.run(`check ${args}`).status, 1)
  }
})

// Follows the comment and the map, as a debugger would, from `text` in the output.
function origin(here, output, text) {
  const code = here.read(output)
  const url = code.match(/\n\/\/# sourceMappingURL=(\S+)\n$/)[1]
  const mapUrl = new URL(url.startsWith('data:') ? '' : url, pathToFileURL(here.path(output)))
  const json = url.startsWith('data:') ? Buffer.from(url.split(',')[1], 'base64') : here.read(fileURLToPath(mapUrl).slice(here.folder.length))
  const rows = code.slice(0, code.indexOf(text)).split('\n')
  const { source, line } = originalPositionFor(new AnyMap(`${json}`), { line: rows.length, column: rows.at(-1).length })
  return [fileURLToPath(new URL(source, mapUrl)), line]
}

test('a source map leads back to the file from wherever it is', () => {
  const name = 'src/deep/50% #1 ü?.html'
  const here = project({ [name]: `<br>\n${GOOD}`, 'src/z.html': `<br>\n\n${OTHER}`, 'dist/.keep': '' })
  for (const [args, output] of [
    [['src', '-d', 'out/js', '--source-map'], 'out/js/deep/50% #1 ü?.html.js'],
    [['src', '-d', here.path('inline'), '--source-map=inline'], 'inline/deep/50% #1 ü?.html.js'],
    [[here.path(name), '-o', 'dist/../dist/a.js', '--source-map=file'], 'dist/a.js'],
    [['src', '--mode=script', '-o', 'dist/all.js', '--source-map'], 'dist/all.js'],
  ]) {
    assert.equal(here.run(['compile', ...args]).status, 0)
    assert.deepEqual(origin(here, output, '_ctx.a'), [here.path(name), 2])
  }
  assert.deepEqual(origin(here, 'dist/all.js', '_ctx.b'), [here.path('src/z.html'), 3])
  here.shell('$VTC compile src/z.html --source-map > piped.js')
  assert.deepEqual(origin(here, 'piped.js', '_ctx.b'), [here.path('src/z.html'), 3])
})

test('a source map leads to the file that <template src> names', () => {
  for (const name of ['50% #1 ü?.tpl', '%41.tpl', 'a:b\\c.tpl']) {
    const here = project({ [`#src/${name}`]: `<br>\n${GOOD}` })
    for (const src of [name, `./${name}`, `../#src/${name}`, here.path(`#src/${name}`)]) {
      here.write('#src/A.vue', `<template src="${src}"/>`)
      for (const output of ['a.js', '#src/a.js']) {
        assert.equal(here.run(['compile', '#src/A.vue', '-o', output, '--source-map']).status, 0)
        assert.deepEqual(origin(here, output, '_ctx.a'), [here.path(`#src/${name}`), 2], src)
      }
    }
  }
})
