// Compiles a template with vtc and loads the result as a user's program would.
import './dom.mjs'
import fs from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import * as Vue from 'vue'
import { compile } from '../support/compile.mjs'
import { root, scratchFolder } from '../support/paths.mjs'

const modules = scratchFolder()
fs.symlinkSync(join(root, 'tests/node_modules'), join(modules, 'node_modules'))
let serial = 0

/** `{ render }`, or with --ssr `{ ssrRender }`. */
export async function load(template, options = [], name = 'Test.html') {
  const code = compile(template, options, name)
  if (options.includes('--mode=script')) {
    const page = { Vue }
    runInNewContext(code, page)
    return page.VueTemplates.Test
  }
  if (options.includes('--mode=function')) {
    // Vue lets a render function that is marked so read the instance through `with`.
    return { render: Object.assign(new Function('Vue', code)(Vue), { _rc: !options.includes('--prefix-identifiers') }) }
  }
  const file = join(modules, `${serial++}.mjs`)
  fs.writeFileSync(file, code)
  return { ...await import(file) }
}

/** An app that throws on every error and warning, so that none passes unseen. */
export function strict(app) {
  app.config.errorHandler = error => { throw error }
  app.config.warnHandler = message => { throw new Error(message) }
  return app
}

/** Mounts a component, and gives the means to use it as a visitor would. */
export function mount(component) {
  const host = document.body.appendChild(document.createElement('div'))
  const state = strict(Vue.createApp(component)).mount(host)
  const find = selector => host.querySelector(selector)
  const fire = (selector, event) => {
    find(selector).dispatchEvent(event)
    return Vue.nextTick()
  }
  return {
    state,
    find,
    fire,
    html: () => host.innerHTML.replace(/<!--.*?-->/g, ''),
    text: () => host.textContent,
    click: selector => fire(selector, new MouseEvent('click', { bubbles: true, cancelable: true })),
    enter: (selector, value, type = 'input') => {
      find(selector).value = value
      return fire(selector, new Event(type))
    },
    set: changes => {
      Object.assign(state, changes)
      return Vue.nextTick()
    },
  }
}
