#!/usr/bin/env node
// Compares vtc ($VTC, or build/vtc) with the official compiler. Status 0: every case agrees.
import { parseArgs } from 'node:util'
import { generateCases } from '../generator/cases.mjs'
import { readCases, writeCases } from '../support/cases.mjs'
import { compileAll } from '../support/compile.mjs'
import { corpusFolder } from '../support/corpus.mjs'
import { answersFor } from './answers.mjs'
import { judge } from './judge.mjs'
import { OPTIONS, expected } from './oracle.mjs'
import { shrink } from './shrink.mjs'

const USAGE = `Usage: run.mjs corpus|generated|FOLDER|FILE|CASES.json [OPTION]... [VTC OPTION]...
  --seed N, --count N   which generated cases (default: seed 1, 2000 cases)
  --only REGEXP         keep the cases whose name matches
  --show N              print one case of each of the N largest groups of disagreements (default 5)
  --no-shrink           print them as they are
  --write PATH          compare nothing; write the cases to a folder or a .json file`
const BATCH = 500

const { values, positionals: [input], tokens } = parseArgs({
  options: {
    ...OPTIONS,
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '2000' },
    only: { type: 'string', default: '' },
    show: { type: 'string', default: '5' },
    'no-shrink': { type: 'boolean' },
    write: { type: 'string' },
  },
  allowPositionals: true,
  tokens: true,
})
const flags = Object.fromEntries(Object.entries(values).filter(([name]) => name in OPTIONS))
const vtcOptions = tokens.filter(token => token.kind === 'option' && token.name in OPTIONS)
  .map(({ name, value }) => (value === undefined ? `--${name}` : `--${name}=${value}`))

async function loadCases() {
  const all = input === 'generated' ? await generateCases(Number(values.seed), Number(values.count), flags)
    : readCases(input === 'corpus' ? corpusFolder(flags.target) : input)
  return all.filter(({ name, target = flags.target }) => target === flags.target && name.match(values.only))
}

const batches = cases => Array.from({ length: Math.ceil(cases.length / BATCH) }, (_, i) => cases.slice(i * BATCH, (i + 1) * BATCH))

/** Where the oracle corrects Vue, a verdict says so to readers that have only Vue. */
const withVerdicts = cases => batches(cases).flatMap(batch => answersFor(batch, flags).map(({ verdict }, i) => ({ verdict, ...batch[i] })))

function compare(cases, answers) {
  const results = compileAll(cases, vtcOptions)
  if (cases.some(({ verdict }) => verdict === 'warning')) {
    compileAll(cases, [...vtcOptions, '--check']).forEach(({ warnings }, i) => Object.assign(results[i], { warnings }))
  }
  return cases.map((item, i) => ({ ...item, want: answers[i], result: results[i], ...judge(answers[i], item.verdict, results[i], flags.mode) }))
}

function shrunk(failure) {
  const retry = template => compare([{ name: failure.name, template }], [expected(template, failure.name, flags)])[0]
  return retry(shrink(failure.template, template => retry(template).kind === failure.kind))
}

function print({ name, template, kind, detail, want, result }, alike) {
  const officialErrors = want.errors?.map(error => `${error.line ?? '?'}: ${error.message.split('\n')[0]}`).join('\n')
  const ourErrors = result.errors.map(error => `${error.line}:${error.column} ${error.code}: ${error.message}`).join('\n')
  console.log([`==== ${name} (${alike} alike): ${kind}`, detail, '---- template', template,
    '---- official', want.code ?? want.broken ?? officialErrors, '---- vtc', result.code ?? ourErrors, ''].join('\n'))
}

function printGroups(groups) {
  const largestFirst = [...groups.values()].sort((a, b) => b.count - a.count)
  for (const { smallest, count } of largestFirst.slice(0, Number(values.show))) {
    print(values['no-shrink'] || smallest.verdict ? smallest : shrunk(smallest), count)
  }
  for (const { smallest, count } of largestFirst.slice(0, 30)) console.log(`${String(count).padStart(6)}  ${smallest.group}  (${smallest.name})`)
}

function compareAll(cases) {
  const counts = { identical: 0, equivalent: 0, rejected: 0, 'judged by rule': 0, skipped: 0 }
  const groups = new Map()
  for (const batch of batches(cases)) {
    for (const judged of compare(batch, answersFor(batch, flags))) {
      counts[judged.outcome] = (counts[judged.outcome] ?? 0) + 1
      if (judged.outcome !== 'disagree') continue
      const { smallest = judged, count = 0 } = groups.get(judged.group) ?? {}
      groups.set(judged.group, { smallest: judged.template.length < smallest.template.length ? judged : smallest, count: count + 1 })
    }
  }
  printGroups(groups)
  const { disagree = 0, ...agreeing } = counts
  console.log(`${[input.split('/').at(-1), ...vtcOptions].join(' ')}: ${Object.entries({ ...agreeing, disagree }).map(([outcome, n]) => `${n} ${outcome}`).join(', ')}`)
  process.exitCode = disagree || counts.skipped === cases.length ? 1 : 0
}

if (!input) {
  console.error(USAGE)
  process.exitCode = 2
} else if (values.write) writeCases(values.write, withVerdicts(await loadCases()))
else compareAll(await loadCases())
