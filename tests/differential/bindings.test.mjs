// The bindings that `vtc ast` shows are those of Vue's compileScript.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { test } from 'node:test'
import { project } from '../cli/project.mjs'
import { corpusFolder } from '../support/corpus.mjs'
import { DECLARATIONS, MACROS, OPTIONS_OBJECTS, TYPES } from './scripts.mjs'

const require = createRequire(import.meta.url)
const [vue3, vue2] = [require('@vue/compiler-sfc'), require('vue2/compiler-sfc')]
console.warn = () => {} // Vue's advice on style
const here = project()

function ours(source, ...options) {
  const { status, stdout, stderr } = here.run(['ast', '-', '--stdin-filename=A.vue', ...options], { input: source })
  assert.equal(status, 0, `${source}\n${stderr}`)
  return JSON.parse(stdout).bindings
}

const plain = bindings => (bindings ? { ...bindings } : null)
const noFiles = { fileExists: () => false, readFile: () => undefined }
const official = source => plain(vue3.compileScript(vue3.parse(source).descriptor, { id: 'x', fs: noFiles }).bindings)
const official2 = source => plain(vue2.compileScript(vue2.parse({ source }), { id: 'x' }).bindings)
const fileOf = (script, template = '<p/>') =>
  `${script.startsWith('<script') ? script : `<script setup lang="ts">${script}</script>`}\n<template>${template}</template>`

test('declarations, macros and options objects', () => {
  for (const source of [...DECLARATIONS, ...MACROS, ...OPTIONS_OBJECTS].map(script => fileOf(script))) {
    assert.deepEqual(ours(source), official(source), source)
  }
})

test('prop types; one that Vue cannot resolve from the file gives no props', () => {
  for (const source of TYPES.map(script => fileOf(script))) {
    let expected
    try {
      expected = official(source)
    } catch {
      expected = official(source.replace(/defineProps<[^]*>\(\)/, 'defineProps()'))
    }
    assert.deepEqual(ours(source), expected, source)
  }
})

test('v-model makes a reactive constant assignable', () => {
  const source = fileOf('import { reactive } from "vue"; const a = reactive({}), b = reactive({}), c = {}', '<p><A v-model:x="b.c" v-model=" a " v-model:y="c"/></p>')
  assert.equal(ours(source).a, 'setup-let')
  assert.deepEqual(ours(source), official(source))
})

test('types that explode end quickly', () => {
  const aliases = Array.from({ length: 60 }, (_, i) => `type A${i + 1} = A${i} & A${i}`).join('\n')
  assert.deepEqual(ours(fileOf(`type A0 = { a: 1 }\n${aliases}\ndefineProps<A60>()`)), { a: 'props' })
  const doubling = Array.from({ length: 60 }, (_, i) => `type A${i + 1}<T> = A${i}<T> & A${i}<[T]>`).join('\n')
  assert.deepEqual(ours(fileOf(`type A0<T> = { a: T }\n${doubling}\ndefineProps<A60<1>>()`)), {})
  assert.deepEqual(ours(fileOf(`type K = "a" | "b"; defineProps<{ [L in \`${'${K}'.repeat(60)}\`]: 1 }>()`)), {})
})

// Only these differ in Vue 2's output: it reads every other name from the instance.
const setupBindings = bindings => bindings && Object.entries(bindings).filter(([, kind]) => kind.startsWith('setup')).sort()

test('Vue 2.7', () => {
  const scripts = [
    'import A from "./A.vue"; import { ref as r, b } from "vue"; import type C from "c"; const d = r(), e = reactive({}), f = computed(), g = 1, h = [] as X; enum I {} declare enum J {}',
    'const a = ref(1), { b, ...c } = x; let d; function e() {} const p = defineProps<{ q: 1 }>(), m = defineModel(), s = defineSlots()',
    'const { a } = defineProps(["a"]); const emit = defineEmits(["b"])',
    '<script>export const a = 1; export default { setup() { return { b } } }</script><script setup>const c = <p/></script>',
    '<script setup lang="js">const a = 1</script>',
    '<script setup></script>',
  ]
  for (const source of scripts.map(script => fileOf(script))) {
    assert.deepEqual(setupBindings(ours(source, '--target=vue2')), setupBindings(official2(source)), source)
  }
})

test('the corpus', () => {
  const folder = corpusFolder('vue3')
  let compared = 0
  for (const name of fs.readdirSync(folder, { recursive: true }).filter(file => file.endsWith('.vue'))) {
    const source = fs.readFileSync(join(folder, name), 'utf8')
    const { descriptor: { template }, errors } = vue3.parse(source)
    if (!template || template.src || template.lang || errors.length) continue
    let expected
    try {
      expected = official(source)
    } catch {
      continue // it has no script, or needs other files
    }
    assert.deepEqual(ours(source), expected, name)
    compared++
  }
  assert.ok(compared > 500, `${compared} files`)
})
