// Usage: node render.js out/index.html
import { writeFileSync } from 'node:fs'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { ssrRender } from './out/Menu.html.js'

const app = createSSRApp({
  ssrRender,
  data: () => ({ title: 'Lunch', dishes: [{ name: 'Fish & chips', left: 4 }, { name: 'Soup', left: 0 }] }),
})
writeFileSync(process.argv[2], `<!doctype html>\n<div id="app">${await renderToString(app)}</div>\n`)
