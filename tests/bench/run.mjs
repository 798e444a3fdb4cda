// The benchmark that tools/bench runs. A row's contenders take turns, round after round, so that a
// busy moment hits them alike; each is given its best round.
import fs from 'node:fs'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { HALVES, SET_NAMES, inputSets } from './inputs.mjs'
import { scratch } from './measure.mjs'
import { TABLE_HEAD, chart, tableLine } from './report.mjs'
import { ROWS } from './rows.mjs'

const USAGE = `Usage: tools/bench [ROW]... [OPTION]...
  --half ${HALVES.join('|')}  the half of the corpus to compile (default: held-out)
  --rounds N              turns for each contender (default: 5)
  --chart FILE            also write an SVG chart
  --inputs FOLDER         measure nothing; write the input files there, for a profiler
Rows: ${Object.keys(ROWS).join(' ')}`

const { values: options, positionals } = parseArgs({
  options: {
    half: { type: 'string', default: 'held-out' },
    rounds: { type: 'string', default: '5' },
    chart: { type: 'string' },
    inputs: { type: 'string' },
    help: { type: 'boolean' },
  },
  allowPositionals: true,
})
const sets = inputSets(options.half, options.inputs ?? scratch)

function measured(row) {
  const inputs = sets(row.set)
  const contenders = Object.entries(row.contenders(inputs, sets))
  const results = {}
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const [name, sample] of contenders) results[name] = Math.min(results[name] ?? Infinity, sample())
  }
  return { ...row, inputs, results }
}

function run(names) {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, the ${options.half} half of the corpus\n\n${TABLE_HEAD}`)
  const rows = []
  for (const name of names) {
    rows.push(measured(ROWS[name]))
    console.log(tableLine(rows.at(-1)))
  }
  if (options.chart) fs.writeFileSync(options.chart, chart(rows))
}

if (options.help || !HALVES.includes(options.half) || positionals.some(name => !(name in ROWS))) {
  console.log(USAGE)
  process.exitCode = options.help ? 0 : 2
} else if (options.inputs) SET_NAMES.forEach(name => sets(name))
else run(positionals.length ? positionals : Object.keys(ROWS))
