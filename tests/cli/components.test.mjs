// .vue files as wholes: their errors, and what scripts and styles do to the template's code.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { test } from 'node:test'
import { component, project } from './project.mjs'

const P = component('<p/>')
const places = (source, options = '') =>
  project({ 'A.vue': source }).diagnostics(`compile A.vue ${options}`).map(({ code, line, column }) => `${code} ${line}:${column}`)
function code(source, options = '') {
  const { status, stdout, stderr } = project({ 'src/A.vue': source }).run(`compile src/A.vue ${options}`)
  assert.deepEqual([status, stderr], [0, ''])
  return stdout
}

test('errors of the file are located', () => {
  for (const [source, ...expected] of [
    [P + P, 'duplicate-block 2:1'],
    [`${P}<script setup>a</script>\n<script setup>b</script>`, 'duplicate-block 3:1'],
    [`${P}<script>a</script><script> </script>`],
    [`${P}<style vars="{ a }">p {}</style>`, 'removed-block-attribute 2:8'],
    [`${P}<script src="a.js"></script><script setup>a</script>`, 'script-src 2:9'],
    [`${P}<script setup>\nconst a = )\n</script>`, 'script-syntax 3:11'],
    [`${P}<script>export default {</script>`, 'script-syntax 2:25'],
    [`${P}<script setup>defineProps([])\ndefineProps([])</script>`, 'invalid-macro 3:1'],
    [`${P}<script setup>const { [a]: b } = defineProps([])</script>`, 'invalid-macro 2:23'],
    [`${P}<script setup>withDefaults(a, {})</script>`, 'invalid-macro 2:28'],
    ['<template lang="pug">\np <b\n</template>', 'template-lang 1:11'],
    ['<template src="./a.pug"/>', 'template-lang 1:11'],
    [`<script setup>)</script>\n${component('<p v-else/>')}`, 'script-syntax 1:15', 'else-without-if 2:14'],
  ]) assert.deepEqual(places(source), expected, source)
})

test('TypeScript without its lang is named', () => {
  assert.match(project({ 'A.vue': `${P}<script>let a: number</script>` }).diagnostics('compile A.vue')[0].help, /lang="ts"/)
})

test('Vue 2 takes the last template, and reads only <script setup>', () => {
  assert.match(code(`${P}${component('<b/>')}<script>)</script>`, '--target vue2'), /_c\('b'\)/)
  assert.deepEqual(places(`${P}<script setup>)</script>`, '--target vue2'), ['script-syntax 2:15'])
  assert.deepEqual(places(`${P}<script setup>)</script>`, '--target vue2 --mode function'), [])
})

test('the scope id hashes the path, and :slotted passes it to slots', () => {
  const id = createHash('sha256').update('src/A.vue').digest('hex').slice(0, 8)
  const file = style => component('<p><slot/></p>', `<style scoped>${style}</style>`)
  assert.match(code(file('p {}'), '--ssr'), new RegExp(`data-v-${id}>`))
  assert.doesNotMatch(code(file('p {}'), '--ssr'), /-s"/)
  assert.match(code(file(':slotted(p) {}'), '--ssr --scope-id abc'), /"data-v-abc-s"/)
  assert.doesNotMatch(code(file(' '), '--ssr'), /data-v/)
})

test('v-bind() in styles counts outside comments, once for each expression', () => {
  const style = `/* v-bind(no) */ a { b: url(//x/y) v-bind(one) "/*" v-bind ( 'f(two)' ) } // v-bind(no)
    c { d: v-bind(one) v-bind(thr/* x */ee) v-bind(open }`
  const source = `${P}<style>${style}</style>`
  assert.deepEqual(code(source, '--ssr --dev').match(/(?<=_ctx\.)\w+/g), ['one', 'f', 'two', 'three'])
  assert.deepEqual(places(`${P}<style>/* a */\nb { c: v-bind("d + )") }</style>`, '--ssr'), ['invalid-expression 3:20'])
  assert.deepEqual(places(`${P}<style>b { c: v-bind("d + )") }</style>`), [])
})

test('--strip-attr, for both targets', () => {
  for (const target of ['vue3', 'vue2']) {
    assert.equal(code(component('<p data-test="a" :data-test-id="b" id="c"><b v-bind:data-test.prop="d"/></p>'), `--target ${target} --strip-attr data-test*`),
      code(component('<p id="c"><b/></p>'), `--target ${target}`))
  }
})
