import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { vtc } from '../support/paths.mjs'
import { BROKEN, GOOD, environment, manyFiles, project } from './project.mjs'

const showing = name => `<p>{{ ${name} }}</p>`

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 6000, `never came true: ${condition}`)
    await sleep(5)
  }
}

async function watching(t, files, args, prepare) {
  const here = project(files)
  prepare?.(here)
  const child = spawn(vtc, [...args.split(' '), '--watch', '--format=json'], { cwd: here.folder, env: environment })
  t.after(() => child.kill('SIGKILL'))
  let printed = ''
  child[args.startsWith('check') ? 'stdout' : 'stderr'].on('data', bytes => (printed += bytes))
  const rounds = () => (printed.match(/^\[(\]|\n[^]*?^\])$/gm) ?? []).map(JSON.parse)
  await until(() => rounds().length)
  return {
    ...here,
    child,
    rounds,
    shows: (output, name) => until(() => here.exists(output) && here.read(output).includes(`_ctx.${name})`)),
    reports: expected => until(() => `${rounds().at(-1).map(({ file }) => file)}` === `${expected}`),
    async stop(signal = 'SIGINT') {
      child.kill(signal)
      assert.deepEqual(await once(child, 'close'), [0, null], printed)
    },
  }
}

test('each way of saving is followed', async t => {
  const here = await watching(t, { 'src/a.html': GOOD }, 'compile src -d out')
  here.write('src/a.html', showing('inPlace'))
  await here.shows('out/a.html.js', 'inPlace')
  for (const name of ['renamed', 'renamedAgain']) {
    here.write('src/.a.html.tmp', showing(name))
    fs.renameSync(here.path('src/.a.html.tmp'), here.path('src/a.html'))
    await here.shows('out/a.html.js', name)
  }
  fs.renameSync(here.path('src/a.html'), here.path('src/a.html~'))
  here.write('src/a.html', showing('backedUp'))
  await here.shows('out/a.html.js', 'backedUp')
  await here.stop()
})

test('new, moved and removed files and folders are followed', async t => {
  const here = await watching(t, { 'src/a.html': GOOD, 'out/mine.js': '' }, 'compile src -d out --source-map')
  here.write('src/x/y/b.html', showing('b'))
  await here.shows('out/x/y/b.html.js', 'b')
  fs.renameSync(here.path('src/x'), here.path('src/z'))
  await here.shows('out/z/y/b.html.js', 'b')
  here.write('src/z/y/b.html', showing('moved'))
  await here.shows('out/z/y/b.html.js', 'moved')
  fs.rmSync(here.path('src/a.html'))
  await until(() => !here.exists('out/a.html.js.map'))
  await here.stop('SIGTERM')
  assert.deepEqual(here.list('out'), ['mine.js', 'z/y/b.html.js', 'z/y/b.html.js.map'])
})

test('an input folder may be replaced as a whole', async t => {
  const here = await watching(t, { 'src/a.html': GOOD }, 'compile src -d out')
  fs.rmSync(here.path('src'), { recursive: true })
  await here.reports(['src'])
  here.write('src/a.html', showing('back'))
  await here.shows('out/a.html.js', 'back')
  await here.reports([])
  await here.stop()
})

test('a flood of changes, as from a checkout, loses none', async t => {
  const here = await watching(t, manyFiles(300, () => GOOD), 'compile src -d out')
  const changed = manyFiles(400, i => showing(`v${i}`))
  for (const [name, text] of Object.entries(changed)) here.write(name, text)
  for (const [i, name] of Object.keys(changed).entries()) await here.shows(`out/${name.slice(4)}.js`, `v${i}`)
  await here.stop()
})

test('it goes on after errors, and each report is the whole state', async t => {
  const here = await watching(t, { 'src/a.html': BROKEN, 'src/b.html': GOOD }, 'check src')
  await here.reports(['src/a.html'])
  here.write('src/b.html', BROKEN)
  await here.reports(['src/a.html', 'src/b.html'])
  here.write('src/a.html', GOOD)
  await here.reports(['src/b.html'])
  await here.stop()
})

test('only what changed is compiled, and equal bytes are left untouched', async t => {
  const here = await watching(t, { ...manyFiles(200, () => GOOD), 'src/a.html': GOOD }, 'compile src -d out -j 3')
  assert.equal(here.list('out').length, 201)
  const { ino } = here.stat('out/a.html.js')
  here.write('out/d0/f0.html.js', 'not compiled again')
  here.write('src/a.html', `${GOOD}\n\n`)
  here.write('src/new.html', showing('last'))
  await here.shows('out/new.html.js', 'last')
  await here.stop()
  assert.deepEqual([here.stat('out/a.html.js').ino, here.read('out/d0/f0.html.js')], [ino, 'not compiled again'])
})

test('<template src> and symbolic links are followed out of the folder', async t => {
  const files = { 'src/A.vue': '<template src="../parts/a.tpl"/>', 'shared/b.html': GOOD }
  const here = await watching(t, files, 'compile src -d out', ({ link }) => link('src/b.html', '../shared/b.html'))
  for (const name of ['made', 'changed']) {
    here.write('parts/a.tpl', showing(name))
    here.write('shared/b.html', showing(name))
    await here.shows('out/A.vue.js', name)
    await here.shows('out/b.html.js', name)
  }
  await here.stop()
})

test('a joined script follows all its inputs', async t => {
  const here = await watching(t, { 'src/a.html': GOOD, 'b.html': showing('b') }, 'compile src b.html --mode script -o src/all.js')
  here.write('b.html', showing('changed'))
  await here.shows('src/all.js', 'changed')
  assert.match(here.read('src/all.js'), /_ctx\.a\)/)
  fs.rmSync(here.path('src/a.html'))
  await until(() => !here.read('src/all.js').includes('_ctx.a)'))
  await here.stop()
})

test('a collision that arises is reported, and one that ends is mended', async t => {
  const here = await watching(t, { 'a/x.html': GOOD, 'b/y.html': GOOD }, 'compile a b -d out')
  here.write('b/x.html', showing('second'))
  await until(() => here.rounds().at(-1).some(({ code }) => code === 'output-collision'))
  fs.rmSync(here.path('b/x.html'))
  await here.reports([])
  await here.shows('out/x.html.js', 'a')
  await here.stop()
})

test('its own outputs start no round, and nothing wakes it while idle', async t => {
  const here = await watching(t, { 'a.html': GOOD }, 'compile . -d out')
  const wakings = () => fs.readFileSync(`/proc/${here.child.pid}/status`, 'utf8').match(/ctxt_switches.*/g).join()
  for (let before, tries = 0; before !== wakings(); tries++) {
    assert.ok(tries < 10)
    before = wakings()
    await sleep(500)
  }
  assert.equal(here.rounds().length, 1)
  await here.stop()
})
