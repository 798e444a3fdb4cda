// The official compiler as a command: official-command.mjs INPUT_FOLDER OUTPUT_FOLDER
import { readCases, writeCases } from '../support/cases.mjs'
import { official } from './peers.mjs'

const [input, output] = process.argv.slice(2)
writeCases(output, readCases(input).map(file => ({ name: `${file.name}.js`, template: official.component(file).code })))
