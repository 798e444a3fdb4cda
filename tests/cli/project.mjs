// A scratch folder with files in it, and vtc run there as a user would.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchFolder, vtc } from '../support/paths.mjs'

const scratch = scratchFolder()
fs.chmodSync(scratch, 0o755)

export const GOOD = '<p>{{ a }}</p>\n'
export const OTHER = '<b>{{ b }}</b>\n'
export const BROKEN = '<div>\n  <p v-else>x</p>\n</div>\n'
export const SUSPECT = '<p title="{{ a }}">x</p>\n'
export const component = (template, rest = '') => `<template>${template}</template>\n${rest}`

// Leak checks cannot run under strace, and colour must not depend on the caller's shell.
export const environment = { ...process.env, VTC: vtc, NO_COLOR: '', TERM: 'xterm' }
const traced = { ...environment, ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ''}:detect_leaks=0` }

export function project(files = {}) {
  const folder = fs.mkdtempSync(join(scratch, 'project-'))
  fs.chmodSync(folder, 0o755)
  const path = name => join(folder, name)
  const spawn = (program, args, options) =>
    spawnSync(program, args, { cwd: folder, encoding: 'utf8', env: environment, maxBuffer: 1 << 28, timeout: 300000, ...options })
  const words = args => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args)
  const self = {
    folder,
    path,
    spawn,
    write(name, content) {
      fs.mkdirSync(dirname(path(name)), { recursive: true })
      fs.writeFileSync(path(name), content)
    },
    read: name => fs.readFileSync(path(name), 'utf8'),
    exists: name => fs.existsSync(path(name)),
    stat: name => fs.lstatSync(path(name), { bigint: true }),
    link: (name, target) => fs.symlinkSync(target, path(name)),
    /** All but the folders below `name`, hidden files included. */
    list: (name = '.') => fs.readdirSync(path(name), { recursive: true }).filter(file => !self.stat(join(name, file)).isDirectory()).sort(),
    run: (args, options) => spawn(vtc, words(args), options),
    /** A bash command line, in which $VTC is the program. */
    shell: (command, options) => spawn('bash', ['-c', command], options),
    /** The same on a terminal, whose content comes back as stdout. */
    terminal: (command, options) => spawn('script', ['-qec', command, '/dev/null'], options),
    /** Runs with system calls that fail or raise signals, as strace's options say. */
    sabotaged: (faults, args) => spawn('strace', ['-f', '-o', '/dev/null', ...words(faults), vtc, ...words(args)], { env: traced }),
    diagnostics: args => JSON.parse(self.run([...words(args), '--check', '--format=json']).stdout),
  }
  for (const [name, content] of Object.entries(files)) self.write(name, content)
  return self
}

/** `count` files below src, made from their number. */
export const manyFiles = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`src/d${i % 7}/f${i}.html`, make(i)]))
