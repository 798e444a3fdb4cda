import assert from 'node:assert/strict'
import { test } from 'node:test'
import { BROKEN, GOOD, SUSPECT, manyFiles, project } from './project.mjs'

// One slow file near the start makes the other threads wait for it.
const template = i => (i === 357 ? GOOD.repeat(30000) : [BROKEN, SUSPECT][i % 10] ?? `<p>{{ v${i} }}</p>`)
const here = project(manyFiles(3000, template))

test('outputs and reports do not depend on the number of threads', () => {
  const [one, ...others] = [1, 2, 7].map(jobs => {
    const { status, stderr } = here.run(`compile src -d out${jobs} -j ${jobs} --dev`)
    const report = here.run(`check src --format json -j ${jobs}`).stdout
    return { status, stderr, report, outputs: here.list(`out${jobs}`).map(name => [name, here.read(`out${jobs}/${name}`)]) }
  })
  assert.deepEqual([one.status, one.outputs.length], [1, 2700])
  const files = JSON.parse(one.report).map(({ file }) => file)
  assert.equal(files.length, 600)
  assert.deepEqual(files, [...files].sort())
  for (const other of others) assert.deepEqual(other, one)
})

test('nor does a joined script', () => {
  const { run } = project(manyFiles(500, i => `<p>{{ v${i} }}</p>`))
  const [one, several] = [1, 5].map(jobs => run(`compile src --mode script -j ${jobs}`).stdout)
  assert.match(one, /v499/)
  assert.equal(several, one)
})

test('every thread has the stack for the deepest template', () => {
  const expression = `${'('.repeat(250)}a${' + a'.repeat(900)}${')'.repeat(250)}`
  const deep = `${'<x-y v-if="a">'.repeat(250)}{{ ${expression} }}${'</x-y>'.repeat(250)}`
  const { status, stderr } = project(manyFiles(40, () => deep)).run('compile src -d out -j 4')
  assert.deepEqual([status, stderr], [0, ''])
})

const CLONES = '--seccomp-bpf -e trace=/^clone'
function threadsStarted({ sabotaged, read }, jobs) {
  sabotaged(`${CLONES} -o calls`, `check src -j ${jobs}`)
  return read('calls').match(/CLONE_THREAD/g)?.length ?? 0
}

test('a small job starts no thread, and a large one as many as it may', () => {
  const small = project(manyFiles(5, () => GOOD))
  assert.equal(threadsStarted(small, 4), threadsStarted(small, 1))
  assert.equal(threadsStarted(here, 5) - threadsStarted(here, 2), 3)
})

test('a job goes on where no thread can be started', () => {
  assert.equal(here.sabotaged(`${CLONES} -e inject=/^clone:error=EAGAIN`, 'check src -j 4').stdout, here.run('check src').stdout)
})
