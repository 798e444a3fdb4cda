// Runs vtc on generated cases under every kind of option, for tools/coverage. It checks nothing.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { writeCases } from '../support/cases.mjs'
import { compileAll } from '../support/compile.mjs'
import { scratchFolder, vtc } from '../support/paths.mjs'
import { generateCases } from './cases.mjs'

const COMMON = ['', '--check', '--dev', '--mode=function', '--mode=script', '--whitespace=preserve --comments --no-hoist-static']
const OPTIONS = {
  vue3: [...COMMON, '--ssr', '--ssr --dev --source-map', '--ssr --mode=function', '--ssr --check', '--source-map',
    '--mode=function --prefix-identifiers --no-cache-handlers', '--custom-element=x-* --strip-attr=data-* --scope-id=data-v-1'],
  vue2: [...COMMON, '--whitespace=condense'],
}

const scratch = scratchFolder()
for (const [target, optionSets] of Object.entries(OPTIONS)) {
  for (const [seed, options] of optionSets.entries()) {
    const cases = await generateCases(seed, Number(process.argv[2]), { target })
    compileAll(cases, [`--target=${target}`, ...options.split(' ').filter(Boolean)])
  }
  const cases = await generateCases(0, 500, { target })
  writeCases(scratch, cases)
  for (const { name } of cases) spawnSync(vtc, ['ast', `--target=${target}`, join(scratch, name)])
}
