import assert from 'node:assert/strict'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import Ajv from 'ajv-draft-04'
import addFormats from 'ajv-formats'
import { BROKEN, GOOD, SUSPECT, environment, project } from './project.mjs'

const FORMATS = ['pretty', 'short', 'json', 'github', 'sarif']
const TWO_PLACES = '<p id="a"\n   id="b"></p>'
const here = project({ 'src/a b,c.html': BROKEN, 'src/good.html': GOOD, 'src/two.html': TWO_PLACES, 'src/warn.html': SUSPECT })
const found = here.diagnostics('src')

test('json has the documented fields, and is one array even when all is well', () => {
  assert.deepEqual(Object.keys(found[0]), ['file', 'line', 'column', 'endLine', 'endColumn', 'severity', 'code', 'message', 'help'])
  assert.deepEqual(found.map(({ file, line, severity }) => [file, line, severity]),
    [['src/a b,c.html', 2, 'error'], ['src/two.html', 2, 'error'], ['src/warn.html', 1, 'warning']])
  assert.deepEqual([found[1].note.line, found[1].note.column], [1, 4])
  assert.equal(here.run('compile src/good.html --format json').stderr, '[]\n')
})

test('a check reports on standard output, a compilation on standard error', () => {
  for (const format of FORMATS) {
    const checked = here.run(`check src/two.html --format ${format}`)
    const compiled = here.run(`compile src/two.html --format ${format}`)
    assert.ok(checked.stdout.includes(found[1].code))
    assert.deepEqual([checked.status, checked.stderr, compiled.status, compiled.stdout, compiled.stderr], [1, '', 1, '', checked.stdout])
  }
})

test('short is one line for each diagnostic', () => {
  assert.equal(here.run('check src --format short').stdout,
    found.map(d => `${d.file}:${d.line}:${d.column}: ${d.severity}[${d.code}]: ${d.message}\n`).join(''))
})

test('github escapes what its commands reserve', () => {
  const [d] = found
  assert.equal(here.run('check src --format github').stdout.split('\n')[0],
    `::error file=src/a b%2Cc.html,line=2,endLine=2,col=${d.column},endColumn=${d.endColumn},title=${d.code}::${d.message}%0Ahelp: ${d.help}`)
})

test('sarif follows the 2.1.0 schema', () => {
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }))
  const validate = ajv.compile(createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'))
  const logs = [['src'], ['src/good.html'], ['missing'], [here.folder], ['-']].map(inputs =>
    JSON.parse(here.run(['check', ...inputs, '--format=sarif'], { input: BROKEN }).stdout))
  for (const log of logs) {
    assert.ok(validate(log), ajv.errorsText(validate.errors))
    const [{ results, tool }] = log.runs
    for (const { ruleId } of results) assert.equal(tool.driver.rules.filter(({ id }) => id === ruleId).length, 1)
  }
  assert.deepEqual(logs[0].runs[0].results[0].locations[0].physicalLocation, {
    artifactLocation: { uri: 'src/a%20b%2Cc.html' },
    region: { startLine: 2, startColumn: found[0].column, endLine: 2, endColumn: found[0].endColumn },
  })
  assert.ok(!validate({ ...logs[0], version: '1' }))
})

test('pretty ends with a summary, and a clean run is silent', () => {
  assert.match(here.run('check src').stdout, /\n\n2 errors and 1 warning in 3 of 4 files\n$/)
  assert.match(here.run('check src/warn.html').stdout, /\n\n1 warning in 1 file\n$/)
  assert.equal(here.terminal('$VTC check src/good.html').stdout, '')
})

test('colour is for terminals, unless told otherwise', () => {
  const hasColour = run => run.stdout.includes('\x1b[1;31m')
  assert.ok(hasColour(here.terminal('$VTC check src')))
  assert.ok(hasColour(here.run('check src --color always', { env: { ...environment, NO_COLOR: '1' } })))
  for (const command of ['NO_COLOR=1 $VTC check src', 'TERM=dumb $VTC check src', '$VTC check src --color never', '$VTC check src | cat', '$VTC check src --format json'])
    assert.ok(!hasColour(here.terminal(command)), command)
})

test('a long run shows progress, but only on a terminal', () => {
  const command = '$VTC check src/good.html src/good.html <(sleep 1.5; echo)'
  here.write('slow.sh', command)
  assert.match(here.terminal('bash slow.sh').stdout, /checking: 3 files.*checked 3 files in \d+\.\d s\r\n$/s)
  assert.equal(here.shell(`${command} 2>&1`).stdout, '')
})

test('text from sources and paths stays text in every format', () => {
  const active = '\x1b[2J\x07\r\u009b\u202e\u2066\u2028##[error]##vso[task.complete]'
  const hostile = project({ [`::error::${active}\n::error::.html`]: `<p>${active}<i v-for="${active}"></i></p>` })
  fs.writeFileSync(Buffer.concat([Buffer.from(`${hostile.folder}/`), Buffer.from('caf\xe9.html', 'latin1')]), Buffer.from('<p>\xe9\xff</p>', 'latin1'))
  for (const format of FORMATS) {
    const { stdout, stderr } = hostile.run(['check', '.', `missing${active}`, '--format', format], { encoding: 'buffer' })
    const text = new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat([stdout, stderr]))
    assert.doesNotMatch(text.replaceAll('\n', ''), /[\p{Cc}\p{Bidi_Control}\u2028]|##(vso)?\[/u, format)
    assert.doesNotMatch(text, /^\s*::error::/m, format)
  }
  assert.deepEqual([...new Set(hostile.diagnostics('.').map(({ file }) => file))], [`::error::${active}\n::error::.html`, 'caf\uFFFD.html'])
})
