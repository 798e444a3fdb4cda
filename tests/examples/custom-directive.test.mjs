import assert from 'node:assert/strict'
import { dirname } from 'node:path'
import { test } from 'node:test'
import { vtc } from '../support/paths.mjs'
import { copyOfExamples } from './copy.mjs'

test('the C program compiles v-tooltip away', () => {
  const here = copyOfExamples()
  const built = here.shell(`set -e; cmake --install '${dirname(vtc)}' --prefix "$PWD/prefix"
    export PKG_CONFIG_PATH=$(dirname "$(find "$PWD/prefix" -name vtc.pc)")
    make -C custom-directive`)
  assert.deepEqual([built.status, built.stderr], [0, ''])
  const run = template => here.shell(`LD_LIBRARY_PATH=$(dirname "$(find prefix -name libvtc.so)") custom-directive/out/tooltip '${template}'`)

  const written = here.run('compile -', { input: '<button :title="hint" :aria-label="hint">?</button>' })
  assert.match(written.stdout, /title: _ctx.hint/)
  assert.equal(run('<button v-tooltip.label="hint">?</button>').stdout, written.stdout)
  const { status, stdout, stderr } = run('<p v-tooltip></p>')
  assert.deepEqual([status, stdout, stderr], [1, '', 'template:1:4: v-tooltip has no text\n'])
})
