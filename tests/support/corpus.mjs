// Real templates: the .vue files of published packages. They are other people's code, so they are
// installed into the cache when first needed and never committed.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { cache, scratchFolder } from './paths.mjs'

const PACKAGES = {
  vue3: ['@nuxt/ui@4.12.2', '@rancher/shell@3.0.13', 'frappe-ui@0.1.278', 'reka-ui@2.11.0', 'view-ui-plus@1.3.24', 'vitepress@1.6.4'],
  vue2: ['element-ui@2.15.14', 'view-design@4.7.0'],
}

export function corpusFolder(target) {
  const folder = join(cache, 'corpus', target)
  fs.mkdirSync(folder, { recursive: true })
  for (const name of PACKAGES[target]) {
    const installed = join(folder, name.replace('/', '_'))
    if (fs.existsSync(installed)) continue
    const cwd = scratchFolder(cache)
    const tarball = execFileSync('npm', ['pack', '--silent', name], { cwd, encoding: 'utf8' }).trim()
    execFileSync('tar', ['xzf', tarball, '--wildcards', '*.vue'], { cwd })
    fs.renameSync(join(cwd, 'package'), installed)
  }
  return folder
}
