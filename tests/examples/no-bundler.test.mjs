// The pages run in Chromium under a policy that forbids eval. $VTC_SCREENSHOTS names a folder for pictures.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { test } from 'node:test'
import { chromium } from 'playwright-core'
import { copyOfExamples } from './copy.mjs'

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }
const examples = copyOfExamples()
examples.make('no-bundler')

async function open(t, name) {
  const server = createServer(({ url }, response) => {
    const file = join('no-bundler', url)
    if (!examples.exists(file)) return response.writeHead(204).end()
    response.writeHead(200, { 'Content-Type': TYPES[extname(file)], 'Content-Security-Policy': "default-src 'self'" }).end(examples.read(file))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close())
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? examples.shell('command -v chromium').stdout.trim(),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  })
  t.after(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } })
  const complaints = []
  page.on('pageerror', error => complaints.push(error.message))
  page.on('console', message => complaints.push(message.text()))
  await page.addInitScript("addEventListener('securitypolicyviolation', event => console.log('violation: ' + event.effectiveDirective))")
  await page.goto(`http://127.0.0.1:${server.address().port}/${name}.html`)

  async function finish() {
    if (process.env.VTC_SCREENSHOTS) await page.screenshot({ path: join(process.env.VTC_SCREENSHOTS, `${name}.png`) })
    assert.deepEqual(complaints, [])
    // A violation would have been seen.
    const seen = page.waitForEvent('console', message => message.text().startsWith('violation: script-src'))
    await page.evaluate("document.body.append(Object.assign(document.createElement('script'), { text: '1' }))")
    await seen
  }
  return { page, finish }
}

test('the Vue 3 page reacts to input and clicks', async t => {
  const { page, finish } = await open(t, 'vue3')
  for (const item of [' Milk ', '<b>Tea</b>']) {
    await page.getByLabel('Item').fill(item)
    await page.getByRole('button', { name: 'Add' }).click()
  }
  await page.getByLabel('Bread').check()
  assert.deepEqual(await page.locator('li').allTextContents(), [' Bread', ' Milk', ' <b>Tea</b>'])
  assert.deepEqual(await page.locator('.done, p').allTextContents(), [' Bread', '2 left to buy'])
  await finish()
})

test('the Vue 2 page reacts to input and clicks', async t => {
  const { page, finish } = await open(t, 'vue2')
  await page.getByLabel('Name').fill('guest')
  await page.getByRole('button', { name: 'More' }).click()
  assert.equal(await page.locator('p').textContent(), 'A table for 3, under GUEST')
  await finish()
})
