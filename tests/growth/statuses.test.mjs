// Every shape is compiled or refused, never a crash. How time and memory grow is run.mjs's matter.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'
import { vtc } from '../support/paths.mjs'
import { SHAPES, allowedStatuses } from './shapes.mjs'

const OPTIONS = [['--dev', '--source-map=inline'], ['--ssr'], ['--target=vue2', '--dev']]

for (const shape of SHAPES) {
  test(shape.name, () => {
    const input = shape.make(10 * shape.n)
    for (const options of OPTIONS) {
      const { status, signal, stderr } = spawnSync(vtc, ['compile', '-', `--stdin-filename=${shape.file}`, '--format=short', ...options],
        { input, stdio: ['pipe', 'ignore', 'pipe'], encoding: 'utf8' })
      assert.ok(allowedStatuses(shape).includes(status), `${options.join(' ')}: ${signal ?? `status ${status}`} ${stderr.slice(0, 500)}`)
    }
  })
}
