// A case is { name, template, target?, verdict? }: a file's relative path and its text.
import fs from 'node:fs'
import { dirname, join } from 'node:path'

/** The cases of a JSON list, of one file, or of the files that vtc would find in a folder. */
export function readCases(path) {
  const read = file => fs.readFileSync(file, 'utf8')
  if (path.endsWith('.json')) return JSON.parse(read(path))
  if (fs.statSync(path).isFile()) return [{ name: path.split('/').at(-1), template: read(path) }]
  return fs.readdirSync(path, { recursive: true }).sort()
    .filter(name => /\.(vue|html)$/.test(name) && !/(^|\/)(\.|node_modules\/)/.test(name) && fs.statSync(join(path, name)).isFile())
    .map(name => ({ name, template: read(join(path, name)) }))
}

export function writeCases(path, cases) {
  if (path.endsWith('.json')) return fs.writeFileSync(path, JSON.stringify(cases))
  for (const folder of new Set(cases.map(({ name }) => dirname(join(path, name))))) fs.mkdirSync(folder, { recursive: true })
  for (const { name, template } of cases) fs.writeFileSync(join(path, name), template)
}
