// The rows of the benchmark. A row has measurements by contender, and goals on their ratios.
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { vtc } from '../support/paths.mjs'
import { builtBeside, library, memory, output, warm, wholeProcess } from './measure.mjs'
import { official, vize } from './peers.mjs'

const faster = (than, least, who = 'vtc') => ({ ratio: results => results[than] / results[who], text: `as fast as ${than}`, least })
const costs = (than, most, what = 'time') => ({ ratio: results => results.vtc / results[than], text: `the ${what} of ${than}`, most })

const vtcCommand = ({ folder }, jobs = 1) => [vtc, 'compile', folder, '--out-dir', output, `--jobs=${jobs}`]
const vizeCommand = path => [vize.program, 'build', path, '--output', output, '--threads=1', '--no-config']
const officialCommand = ({ folder }) => [process.execPath, fileURLToPath(new URL('official-command.mjs', import.meta.url)), folder, output]
const onlyFile = ({ folder, files }) => join(folder, files[0].name)

const againstOfficial = (title, set, compile, ...options) => ({
  title: `${title}, in process`,
  set,
  unit: 'throughput',
  contenders: inputs => ({ vtc: library(inputs, ...options), Vue: warm(inputs, compile) }),
  goals: [faster('Vue', 20)],
})

const folderRow = (title, set, goals) => ({
  title: `${title}, \`-j 1\``,
  set,
  unit: 'time',
  contenders: inputs => ({
    vtc: wholeProcess(7, ...vtcCommand(inputs)),
    vize: wholeProcess(3, ...vizeCommand(inputs.folder)),
    Vue: wholeProcess(1, ...officialCommand(inputs)),
    '`cp -r`': wholeProcess(7, 'cp', '-r', `${inputs.folder}/.`, output),
  }),
  goals,
})

const threadsRow = (title, set) => ({
  title: `Two threads, ${title}`,
  set,
  unit: 'time',
  contenders: inputs => ({ vtc: wholeProcess(7, ...vtcCommand(inputs, 2)), 'one thread': wholeProcess(7, ...vtcCommand(inputs)) }),
  goals: [faster('one thread', 1.8)],
})

export const ROWS = {
  templates: {
    title: 'Templates, in process',
    set: 'templates',
    unit: 'throughput',
    contenders: inputs => ({ vtc: library(inputs), vize: warm(inputs, vize.template), Vue: warm(inputs, official.template) }),
    goals: [faster('vize', 10), faster('Vue', 10)],
  },
  file: {
    title: 'One median file, whole process',
    set: 'median',
    unit: 'time',
    contenders: inputs => ({
      vtc: wholeProcess(100, vtc, 'compile', onlyFile(inputs), '--output', join(output, 'render.js')),
      vize: wholeProcess(30, ...vizeCommand(onlyFile(inputs))),
      Vue: wholeProcess(3, ...officialCommand(inputs)),
      'an empty program': wholeProcess(100, builtBeside('empty_program')),
    }),
    goals: [costs('an empty program', 1.3), faster('vize', 6)],
  },
  folder: folderRow('A folder of real templates', 'folder', [costs('`cp -r`', 1.5), faster('vize', 4)]),
  'folder-16k': folderRow('A folder of 16 KB templates', 'joined', [faster('vize', 10)]),
  threads: threadsRow('real templates', 'tenfold'),
  'threads-16k': threadsRow('16 KB templates', 'joined'),
  components: againstOfficial('Whole .vue files', 'components', official.component),
  ssr: againstOfficial('`--ssr`', 'templates', official.ssr, '--ssr'),
  'source-map': {
    title: '`--source-map`, in process',
    set: 'templates',
    unit: 'throughput',
    contenders: inputs => ({ vtc: library(inputs, '--source-map'), Vue: warm(inputs, official.sourceMap), 'vtc without a map': library(inputs) }),
    goals: [faster('Vue', 20), costs('vtc without a map', 1.5)],
  },
  check: againstOfficial('`--check`', 'templates', official.template, '--check'),
  vue2: againstOfficial('`--target vue2 --mode function`', 'vue2', official.vue2Function, '--vue2', '--function'),
  'vue2-module': againstOfficial('`--target vue2`', 'vue2', official.vue2Module, '--vue2'),
  'memory-file': {
    title: 'Peak memory, one median file',
    set: 'median',
    unit: 'memory',
    contenders: inputs => ({ vtc: memory(...vtcCommand(inputs)), vize: memory(...vizeCommand(inputs.folder)), Vue: memory(...officialCommand(inputs)) }),
    goals: [{ ratio: results => results.vtc / 2e6, text: '2 MB', most: 1 }],
  },
  'memory-large': {
    title: 'Peak memory, one large file',
    set: 'large',
    unit: 'memory',
    contenders: inputs => ({ vtc: memory(...vtcCommand(inputs)), 'the input': () => inputs.bytes }),
    goals: [costs('the input', 30, 'size')],
  },
  'memory-files': {
    title: 'Peak memory, many files',
    set: 'tenfold',
    unit: 'memory',
    contenders: (inputs, sets) => ({ vtc: memory(...vtcCommand(inputs)), 'a tenth of the files': memory(...vtcCommand(sets('folder'))) }),
    goals: [costs('a tenth of the files', 1.5, 'memory')],
  },
}
