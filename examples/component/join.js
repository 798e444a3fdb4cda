// Usage: node join.js Name.vue out/Name.js
// Writes a module that exports the component, with the render function from out/Name.vue.js.
import { readFileSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { compileScript, parse } from 'vue/compiler-sfc'

const [filename, output] = process.argv.slice(2)
const { descriptor } = parse(readFileSync(filename, 'utf8'), { filename })
const script = compileScript(descriptor, { id: filename, genDefaultAs: '_component' })

writeFileSync(output, `import { render as _render } from ${JSON.stringify(`./${basename(filename)}.js`)}
${script.content}
_component.render = _render
export default _component
`)
