// Whatever goes wrong, older outputs stay whole and nothing is left lying around.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { vtc } from '../support/paths.mjs'
import { BROKEN, GOOD, OTHER, environment, manyFiles, project } from './project.mjs'

const withOlderOutput = () => project({ 'a.html': GOOD.repeat(200), 'out/a.js': 'old', 'out/a.js.map': 'old' })
const contents = here => here.list('out').map(name => [name, here.read(`out/${name}`)])
const OLDER = [['a.js', 'old'], ['a.js.map', 'old']]
const COMPILE = 'compile a.html -o out/a.js --source-map'

function assertRenewed(here) {
  assert.deepEqual(here.list('out'), ['a.js', 'a.js.map'])
  assert.match(here.read('out/a.js'), /^import[^]*sourceMappingURL=a.js.map\n$/)
  assert.equal(JSON.parse(here.read('out/a.js.map')).version, 3)
}

for (const nth of [1, 2]) {
  test(`a full disk at write ${nth} of a result and its map`, () => {
    const here = withOlderOutput()
    const { status, stderr } = here.sabotaged(`-e inject=write:error=ENOSPC:when=${nth}`, COMPILE)
    assert.equal(status, 2)
    assert.match(stderr, /cannot write out\/a\.js.*: No space left on device/)
    assert.deepEqual(contents(here), OLDER)
  })

  test(`a kill at write ${nth}`, () => {
    const here = withOlderOutput()
    assert.equal(here.sabotaged(`-e inject=write:signal=KILL:when=${nth}`, COMPILE).signal, 'SIGKILL')
    assert.deepEqual(contents(here), OLDER)
  })
}

test('a limit on file size, which stops a write half way', () => {
  const here = withOlderOutput()
  const { status, stderr } = here.shell(`ulimit -f 1; $VTC ${COMPILE}`)
  assert.equal(status, 2)
  assert.match(stderr, /File too large/)
  assert.deepEqual(contents(here), OLDER)
})

for (const signal of ['INT', 'TERM', 'HUP']) {
  test(`SIG${signal} while a temporary name exists lets that file finish`, () => {
    const here = withOlderOutput()
    const run = here.sabotaged(`-e inject=linkat:signal=${signal}:when=1`, COMPILE)
    assert.deepEqual([run.signal, run.stderr], [`SIG${signal}`, 'vtc: interrupted\n'])
    assertRenewed(here)
  })
}

test('an interrupt among several threads', () => {
  const here = project(manyFiles(300, () => GOOD))
  here.run('compile src -d out --mode function')
  const names = here.list('out')
  assert.equal(here.sabotaged('-e inject=linkat:signal=INT:when=50', 'compile src -d out -j 4').signal, 'SIGINT')
  assert.deepEqual(here.list('out'), names)
  assert.equal(new Set(names.map(name => here.read(`out/${name}`))).size, 2)
})

for (const [system, faults] of [
  ['without unnamed files', '-P out/ -e inject=openat:error=EOPNOTSUPP'],
  ['that links descriptors only through /proc', '-e inject=linkat:error=ENOENT:when=1+2'],
  ['that cannot link them at all', '-e inject=linkat:error=ENOENT'],
]) {
  test(`a system ${system}`, () => {
    const here = withOlderOutput()
    assert.equal(here.sabotaged(faults, COMPILE).status, 0)
    assertRenewed(here)
    here.shell('rm out/*')
    assert.equal(here.sabotaged(faults, COMPILE).status, 0)
    assertRenewed(here)
  })
}

test('a rename that fails', () => {
  const here = withOlderOutput()
  assert.equal(here.sabotaged('-e inject=/^rename:error=EIO', COMPILE).status, 2)
  assert.deepEqual(contents(here), OLDER)
})

test('a standard output that is full or closed', () => {
  const here = project({ 'a.html': GOOD.repeat(20000), 'b.html': BROKEN })
  for (const [command, message] of [
    ['$VTC compile a.html > /dev/full', 'cannot write to standard output: No space left on device'],
    ['$VTC compile a.html | true', 'cannot write to standard output: Broken pipe'],
    ['$VTC check b.html > /dev/full', 'cannot write the report: No space left on device'],
    ['$VTC --help > /dev/full', 'cannot write to standard output: No space left on device'],
  ]) {
    const { status, stderr } = here.shell(`set -o pipefail; ${command}`)
    assert.deepEqual([status, stderr], [2, `vtc: ${message}\n`])
  }
})

test('with standard error closed, no diagnostic lands in an output', () => {
  const here = project(manyFiles(300, i => (i % 2 ? GOOD : BROKEN)))
  assert.notEqual(here.shell('$VTC compile src -d out -j 4 >&- 2>&-').status, 0)
  assert.equal(here.list('out').length, 150)
  assert.equal(new Set(here.list('out').map(name => here.read(`out/${name}`))).size, 1)
})

const failing = `${vtc}_failing_allocator`
for (const args of ['compile a b -d out --source-map', 'compile a b --mode script -o out/x.html.js --source-map=inline']) {
  test(`each allocation of ${args} may fail`, { skip: !fs.existsSync(failing) && 'needs a build with VTC_BUILD_TESTS' }, () => {
    const here = project({ 'a/x.html': GOOD, 'b/c/y.html': OTHER })
    const run = nth => {
      here.write('out/x.html.js', 'old')
      return here.spawn(failing, args.split(' '), { env: { ...environment, VTC_FAILING_ALLOCATION: nth } })
    }
    assert.equal(run(0).status, 0)
    const [names, renewed] = [here.list('out'), here.read('out/x.html.js')]
    let nth = 1
    for (let last; (last = run(nth)).status !== 0; nth++) {
      assert.deepEqual([last.status, last.stderr], [2, 'vtc: out of memory\n'])
      assert.deepEqual(here.list('out'), names)
      assert.ok(['old', renewed].includes(here.read('out/x.html.js')))
    }
    assert.ok(nth > 10)
    assert.equal(here.read('out/x.html.js'), renewed)
  })
}
