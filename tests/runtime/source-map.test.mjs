// Reads vtc's source maps with a public library, and with Node's own stack traces.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { parseOutput, walk } from '../differential/output.mjs'
import { readCases } from '../support/cases.mjs'
import { compileAll } from '../support/compile.mjs'
import { corpusFolder } from '../support/corpus.mjs'
import { root, scratchFolder, vtc } from '../support/paths.mjs'

const PREFIXES = new Set(['_ctx', '$setup', '$props', '$data', '$options'])

/** For each `_ctx.name` and the like in the output: its name, and the source from where it maps to. */
function prefixedNames({ code, map }) {
  const tracer = new TraceMap(map)
  const lines = tracer.sourcesContent[0].split(/\r\n|\n/)
  const found = []
  walk(parseOutput(code, 'module'), ({ type, object, property, computed, loc }) => {
    if (type !== 'MemberExpression' || computed || !PREFIXES.has(object.name)) return
    const { line, column } = originalPositionFor(tracer, loc.start)
    const source = lines[line - 1]?.slice(column) ?? ''
    // The `_ctx.$slots` that an outlet compiles to has no name in the source, and maps to the tag.
    if (!(property.name === '$slots' && source.startsWith('<slot'))) found.push({ name: property.name, line, column, source })
  })
  return found
}

const mapsToItself = ({ name, source }) => /^[\p{ID_Continue}$]+/u.exec(source)?.[0] === name

const TRICKY = {
  'entities': '<p title="&amp;" :a="a &amp;&amp; b &lt; c">{{ d &gt; e }}</p>',
  'erased types': '<p :a="(a as Map<string, number>).get<T>(b!)" @click="(e: Event) => c(e satisfies X, d)"/>',
  'CRLF': '<div>\r\n  <p :a="a +\r\n    b">\r\n    {{ c }}\r\n  </p>\r\n</div>\r\n',
  'several lines': '<p :class="{\n  a,\n  on: b &&\n\n    c(`\n${d}`),\n}" v-for="x in\n  e" v-if="\n f">{{\n  g\n}}</p>',
  'wide characters': '<p title="😀é名" :a="\'😀\' + a">😀 {{ 名前 }} \t{{ b }}</p>',
  'slots': '<Foo v-model="a" v-slot="{ x = b }"><i v-show="c" v-bind="d" :[e]="f">{{ g }}</i></Foo>',
}

for (const options of [[], ['--ssr']]) {
  for (const [title, html] of Object.entries(TRICKY)) {
    test(`every name maps to itself after ${title} ${options}`, () => {
      const cases = [{ name: 'A.html', template: html }, { name: 'B.vue', template: `\ufeff<script>\n// é😀\n</script>\n<template>${html}</template>` }]
      for (const result of compileAll(cases, ['--source-map', ...options])) {
        const names = prefixedNames(result)
        assert.ok(names.length >= 2)
        assert.deepEqual(names.filter(found => !mapsToItself(found)), [])
      }
    })
  }

  test(`every prefixed name of the corpus maps to itself ${options}`, () => {
    const names = compileAll(readCases(corpusFolder('vue3')), ['--source-map', ...options]).filter(({ code }) => code).flatMap(prefixedNames)
    assert.ok(names.length > 30000)
    assert.deepEqual(names.filter(found => !mapsToItself(found)).slice(0, 5), [])
  })
}

for (const options of [['--source-map'], ['--source-map=inline'], ['--source-map', '--ssr']]) {
  test(`a stack trace names the template's line and column ${options}`, () => {
    const cwd = scratchFolder()
    fs.symlinkSync(join(root, 'tests/node_modules'), join(cwd, 'node_modules'))
    for (const folder of ['src', 'out']) fs.mkdirSync(join(cwd, folder))
    const line = '    &quot;😀&quot; + explode()">a</p>'
    fs.writeFileSync(join(cwd, 'src/App.vue'), `<script>\n</script>\n<template>\n  <p :title="(ok as string) +\n${line}\n</template>\n`)
    assert.equal(spawnSync(vtc, ['compile', 'src/App.vue', '-o', 'out/app.mjs', ...options], { cwd }).status, 0)
    fs.writeFileSync(join(cwd, 'main.mjs'), `import * as app from './out/app.mjs';
      (app.render ?? app.ssrRender)({ get explode() { throw new Error('boom') } }, () => {})`)
    const { stderr } = spawnSync(process.execPath, ['--enable-source-maps', 'main.mjs'], { cwd, encoding: 'utf8' })
    assert.ok(stderr.includes(`${join(cwd, 'src/App.vue')}:5:${line.indexOf('explode') + 1})`), stderr)
  })
}
