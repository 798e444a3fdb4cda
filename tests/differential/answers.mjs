// The oracle's answers, kept on disk so that a second run costs only vtc's time.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { cache } from '../support/paths.mjs'
import { expected } from './oracle.mjs'

const oracleVersion = ['oracle.mjs', 'builds.mjs', 'output.mjs', '../package.json'].map(file => fs.readFileSync(new URL(file, import.meta.url), 'utf8'))
const folder = join(cache, 'answers')

export function answersFor(cases, flags) {
  const key = JSON.stringify([oracleVersion, Object.entries(flags).sort(), cases])
  const file = join(folder, `${createHash('sha256').update(key).digest('hex')}.json.gz`)
  if (fs.existsSync(file)) return JSON.parse(gunzipSync(fs.readFileSync(file)))
  const answers = cases.map(({ name, template }) => expected(template, name, flags))
  fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(`${file}.${process.pid}`, gzipSync(JSON.stringify(answers), { level: 1 }))
  fs.renameSync(`${file}.${process.pid}`, file)
  return answers
}
