// Writes the first inputs of fuzz targets: seeds.mjs FOLDER TARGET...
import fs from 'node:fs'
import { join } from 'node:path'
import { generateCases } from '../generator/cases.mjs'
import { Expressions } from '../generator/expression.mjs'
import { Random } from '../generator/random.mjs'
import { Script } from '../generator/script.mjs'
import { readCases, writeCases } from '../support/cases.mjs'
import { root } from '../support/paths.mjs'

const random = new Random(1)
const hardCases = readCases(join(root, 'tests/cases/hard-cases.json'))

async function sources(target, extension) {
  const cases = [...hardCases.filter(item => item.target === target), ...await generateCases(1, 600, { target })]
  return cases.filter(({ name }) => name.endsWith(extension)).map(({ template }) => template)
}

const after = (bytes, text) => Buffer.concat([Buffer.from(bytes), Buffer.from(text)])

const page = template => `<!DOCTYPE html><title>a</title>{% if a %}<p>b<script>c < d</script>\n${random.pick([
  `<script type="text/x-template" id="a">${template}</script>`, `<template id="a">${template}</template>`, `<div id="app">${template}</div>`])}`

// The first byte of an input, as javascript_fuzzer.c and pipeline_fuzzer.c read it.
const [TYPESCRIPT, JSX, MODULE, PARAMETERS, HANDLER] = [1, 2, 4, 32, 64]
const [TEMPLATE, COMPONENT, PAGE, TREE] = [0, 1, 2, 3]
const withOptions = kind => text => after([4 * random.below(64) + (random.chance(0.1) ? TREE : kind), random.below(256), random.below(256)], text)

function javascript() {
  const js = new Expressions(random, { typescript: 0.2 })
  return random.pick([
    () => after([TYPESCRIPT], js.expression(3)),
    () => after([TYPESCRIPT | PARAMETERS], js.pattern(2)),
    () => after([TYPESCRIPT | HANDLER], js.handler()),
    () => after([MODULE | TYPESCRIPT], new Script(random, 'ts').setup()),
    () => after([MODULE | JSX], new Script(random, 'jsx').plain()),
  ])
}

async function pipeline(target) {
  const templates = await sources(target, '.html')
  return [...templates.map(withOptions(TEMPLATE)), ...templates.slice(0, 100).map(page).map(withOptions(PAGE)),
    ...(await sources(target, '.vue')).map(withOptions(COMPONENT))]
}

const SEEDS = {
  template: () => sources('vue3', '.html'),
  component: () => sources('vue3', '.vue'),
  vue2: () => sources('vue2', '.html'),
  javascript: () => random.list(600, 600, javascript),
  pipeline: async () => [...await pipeline('vue3'), ...await pipeline('vue2')],
}

const [folder, ...targets] = process.argv.slice(2)
for (const target of targets) {
  fs.rmSync(join(folder, target), { recursive: true, force: true })
  writeCases(join(folder, target), (await SEEDS[target]()).map((template, index) => ({ name: String(index), template })))
}
