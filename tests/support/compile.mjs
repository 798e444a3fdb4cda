// Runs vtc on many cases in one process.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { writeCases } from './cases.mjs'
import { scratchFolder, vtc } from './paths.mjs'

const scratch = scratchFolder()
const [input, output] = [join(scratch, 'in'), join(scratch, 'out')]
const readIfThere = path => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : undefined)

/**
 * For each case `{ code, map, errors, warnings }`, with `crash` where vtc neither compiled nor refused it.
 * A run that fails as a whole is halved until the cases at fault stand alone.
 */
export function compileAll(cases, options = []) {
  for (const folder of [input, output]) fs.rmSync(folder, { recursive: true, force: true })
  writeCases(input, cases)
  const checking = options.includes('--check')
  const run = spawnSync(vtc, ['compile', '.', '--format=json', ...(checking ? [] : ['--out-dir', output]), ...options],
    { cwd: input, encoding: 'utf8', maxBuffer: 1 << 30, timeout: 10000 + 100 * cases.length })
  if (run.error?.code === 'ENOENT' || run.status === 2) throw new Error(`cannot run ${vtc}: ${run.error?.message ?? run.stderr + run.stdout}`)

  const diagnostics = run.status === 0 || run.status === 1 ? parseList(checking ? run.stdout : run.stderr) : undefined
  if (!diagnostics) {
    if (cases.length === 1) return [{ crash: `${run.error?.code ?? run.signal ?? `status ${run.status}`} ${run.stderr?.slice(0, 1500) ?? ''}`, errors: [], warnings: [] }]
    const half = cases.length >> 1
    return [...compileAll(cases.slice(0, half), options), ...compileAll(cases.slice(half), options)]
  }

  const results = new Map(cases.map(({ name }) => {
    const code = readIfThere(join(output, `${name}.js`))
    const map = options.includes('--source-map') ? readIfThere(join(output, `${name}.js.map`)) : undefined
    return [name, { code, map, errors: [], warnings: [] }]
  }))
  for (const diagnostic of diagnostics) results.get(diagnostic.file)[`${diagnostic.severity}s`].push(diagnostic)
  return [...results.values()]
}

// A sanitizer's report also ends the run with status 1, but is no JSON.
function parseList(text) {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The code for one template that must compile. */
export function compile(template, options = [], name = 'Test.html') {
  const [{ code, errors, crash }] = compileAll([{ name, template }], options)
  if (code === undefined) throw new Error(`vtc does not compile ${template}: ${crash ?? errors[0]?.message}`)
  return code
}
