// The sets of files that the benchmark compiles, all made from one half of the corpus.
import { createHash } from 'node:crypto'
import { basename, join } from 'node:path'
import { readCases, writeCases } from '../support/cases.mjs'
import { corpusFolder } from '../support/corpus.mjs'
import { official, templateBlock, vize } from './peers.mjs'

export const HALVES = ['tuning', 'held-out']

const sizeOf = files => files.reduce((sum, { template }) => sum + Buffer.byteLength(template), 0)
const asComponent = ({ name, template }) => ({ name: name.replace(/\.html$/, '.vue'), template: `<template>${template}</template>\n` })

const acceptedBy = (...compilers) => file => {
  try {
    for (const compile of compilers) compile(file)
    return true
  } catch {
    return false
  }
}

function components(target, half) {
  return readCases(corpusFolder(target))
    .filter(({ name }) => HALVES[createHash('sha256').update(name).digest()[0] & 1] === half)
    .map(({ name, template }, index) => ({ name: `${basename(name, '.vue')}${index}.vue`, template }))
}

function templatesOf(target, half) {
  return components(target, half).flatMap(({ name, template }) => {
    const block = templateBlock[target](template)
    return block?.content && !block.lang ? [{ name: name.replace(/\.vue$/, '.html'), template: block.content }] : []
  })
}

/** `count` files of at least `bytes` each: real templates, one after the other. */
function joined(templates, count, bytes) {
  const short = templates.filter(({ template }) => template.length < 4000)
  let next = 0
  return Array.from({ length: count }, (_, index) => {
    let template = ''
    while (template.length < bytes) template += `<div>${short[next++ % short.length].template}</div>\n`
    return asComponent({ name: `Joined${index}.html`, template })
  })
}

const RECIPES = {
  // vize takes type syntax only beside a TypeScript script, so those templates are left out for all.
  templates: (_, half) => templatesOf('vue3', half).filter(acceptedBy(official.template, official.ssr, vize.template, file => vize.component(asComponent(file)))),
  components: (_, half) => components('vue3', half).filter(acceptedBy(official.component)),
  vue2: (_, half) => templatesOf('vue2', half).filter(acceptedBy(official.vue2Function, official.vue2Module)),
  folder: files => files('templates').map(asComponent),
  median: files => [files('folder').toSorted((a, b) => a.template.length - b.template.length)[files('folder').length >> 1]],
  joined: files => joined(files('templates'), 400, 15500),
  large: files => joined(files('templates'), 1, 8 << 20),
  tenfold: files => Array.from({ length: 10 }, (_, copy) => files('folder').map(file => ({ ...file, name: `${copy}/${file.name}` }))).flat(),
}

export const SET_NAMES = Object.keys(RECIPES)

/** A function from a set's name to `{ files, folder, bytes }`. It writes each set below `parent` once. */
export function inputSets(half, parent) {
  const sets = new Map()
  return function inputs(name) {
    if (!sets.has(name)) {
      const files = RECIPES[name](other => inputs(other).files, half)
      writeCases(join(parent, name), files)
      sets.set(name, { files, folder: join(parent, name), bytes: sizeOf(files) })
    }
    return sets.get(name)
  }
}
