import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './paths.mjs'

const report = join(scratchFolder(), 'memory')

/** Runs a command under GNU time, for its status and its peak resident memory. */
export function peakMemory(command) {
  const { status } = spawnSync('time', ['--quiet', '--format=%M', `--output=${report}`, ...command], { stdio: 'ignore' })
  return { status, bytes: 1024 * Number(fs.readFileSync(report, 'utf8')) }
}
