// Each function here makes a measurement: a function that takes one sample, in seconds or bytes.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { peakMemory } from '../support/memory.mjs'
import { scratchFolder, vtc } from '../support/paths.mjs'

/** In memory, so that no disk is measured. */
export const scratch = scratchFolder('/dev/shm')

/** Empty at the start of every whole-process run. */
export const output = join(scratch, 'out')

export const builtBeside = name => join(dirname(vtc), 'tests', name)

export const library = ({ files, folder }, ...options) => () =>
  Number(execFileSync(builtBeside('in_process'), [...options, ...files.map(({ name }) => name)], { cwd: folder }))

export function warm({ files }, compile) {
  const pass = () => {
    const start = performance.now()
    for (const file of files) compile(file)
    return (performance.now() - start) / 1000
  }
  const passes = seconds => {
    const times = []
    for (const end = performance.now() + 1000 * seconds; times.length < 2 || performance.now() < end;) times.push(pass())
    return times
  }
  passes(1.5)
  return () => Math.min(...passes(0.2))
}

/** The median of several runs. */
export const wholeProcess = (runs, ...command) => () => {
  const report = join(scratch, 'times.json')
  execFileSync('hyperfine', ['--shell=none', '--style=none', '--warmup=1', `--runs=${runs}`, `--export-json=${report}`,
    `--prepare=sh -c 'rm -rf ${output} && mkdir ${output}'`, command.map(word => JSON.stringify(word)).join(' ')], { cwd: scratch, stdio: 'pipe' })
  return JSON.parse(fs.readFileSync(report, 'utf8')).results[0].median
}

export const memory = (...command) => () => {
  fs.rmSync(output, { recursive: true, force: true })
  const { status, bytes } = peakMemory(command)
  if (status !== 0) throw new Error(`${command.join(' ')} failed`)
  return bytes
}
