import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { project } from '../cli/project.mjs'
import { root, vtc } from '../support/paths.mjs'

/** A copy of examples/ as it is after `npm install`, with `make(name)` to build one of them. */
export function copyOfExamples() {
  const here = project()
  fs.cpSync(join(root, 'examples'), here.folder, { recursive: true, filter: path => !/\/examples\/(node_modules|[^/]+\/out)$/.test(path) })
  here.link('node_modules', join(root, 'tests/node_modules'))
  function make(name, ...targets) {
    const { status, stdout, stderr } = here.spawn('make', ['--no-print-directory', '-C', name, `VTC=${vtc}`, ...targets])
    assert.deepEqual([status, stderr], [0, ''])
    return stdout
  }
  return { ...here, make }
}
