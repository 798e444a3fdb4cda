import fs from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/** The program under test. */
export const vtc = resolve(process.env.VTC ?? join(root, 'build/vtc'))

/** Holds what is downloaded or slow to compute. It is safe to delete. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'vtc-tests')

/** A new folder that is removed when the process ends. */
export function scratchFolder(parent = tmpdir()) {
  const folder = fs.mkdtempSync(join(parent, 'vtc-'))
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}
