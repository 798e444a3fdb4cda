#!/usr/bin/env node
// Measures vtc ($VTC, or build/vtc) on each shape at n and 10n, under caps of 10 s and 4 GB.
// Usage: run.mjs [VTC OPTION]...      Status 0: time and peak memory grow in step with the size.
import fs from 'node:fs'
import { join } from 'node:path'
import { peakMemory } from '../support/memory.mjs'
import { scratchFolder, vtc } from '../support/paths.mjs'
import { SHAPES, allowedStatuses } from './shapes.mjs'

const MAX_RATIO = 20
const NOISE_MS = 50
const scratch = scratchFolder()

function measure({ file, make }, n) {
  const path = join(scratch, file)
  fs.writeFileSync(path, make(n))
  const runs = []
  while (runs.length < 3 && runs.every(({ status }) => status <= 1)) {
    const start = performance.now()
    const run = peakMemory(['prlimit', '--as=4000000000', '--cpu=10', vtc, 'compile', path, ...process.argv.slice(2)])
    runs.push({ ...run, ms: performance.now() - start })
  }
  return { ...runs.at(-1), ms: Math.min(...runs.map(({ ms }) => ms)), input: fs.statSync(path).size }
}

const cell = (number, unit) => `${number.toFixed(1).padStart(7)}${unit}`
let failures = 0
console.log(`${'shape'.padStart(10).padEnd(28)} status   input at 10n: time  growth     memory  growth`)
for (const shape of SHAPES) {
  const [small, large] = [measure(shape, shape.n), measure(shape, 10 * shape.n)]
  const sound = small.status <= 1 && allowedStatuses(shape).includes(large.status) &&
    large.ms < Math.max(MAX_RATIO * small.ms, NOISE_MS) && large.bytes < MAX_RATIO * small.bytes
  if (!sound) failures++
  console.log([`${sound ? 'ok  ' : 'FAIL'} ${shape.name.padEnd(24)} ${String(large.status).padStart(3)} `, cell(large.input / 1e6, ' MB'),
    cell(large.ms, ' ms'), cell(large.ms / small.ms, '×'), cell(large.bytes / 1e6, ' MB'), cell(large.bytes / small.bytes, '×')].join(''))
}
console.log(`${failures} of ${SHAPES.length} shapes fail`)
process.exitCode = failures ? 1 : 0
