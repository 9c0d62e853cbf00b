import { rmSync } from 'node:fs'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { browserPath, buildConsole, launch, startStage } from '../test/stage.ts'

const skip = !browserPath && process.env.CAPSTAN_REQUIRE_SERVICES !== '1'
if (skip) process.stderr.write('Skipped the browser tests of the console: no Chromium. Run .ci/install-browser.\n')

describe.skipIf(skip)(`the console in Chromium${skip ? ' (skipped: no browser)' : ''}`, { timeout: 180_000 }, () => {
  let browser: Browser
  let staticDir: string
  beforeAll(async () => {
    browser = await launch()
    staticDir = await buildConsole()
  })
  afterAll(async () => {
    await browser?.close()
    if (staticDir) rmSync(staticDir, { recursive: true })
  })

  /** Opens the printed link. The test fails if the page throws, breaks its content policy or calls another host. */
  async function open(options: Partial<Parameters<typeof startStage>[0]> = {}, device?: BrowserContextOptions) {
    const stage = await startStage({ staticDir, ...options })
    const page = await browser.newPage({ reducedMotion: 'reduce', ...device })
    const faults: string[] = []
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()))
    page.on('request', (request) => request.url().startsWith(stage.url) || faults.push(request.url()))
    onTestFinished(async () => {
      await page.close()
      await stage.close()
      expect(faults).toEqual([])
    })
    await page.goto(stage.link)
    return { ...stage, page }
  }

  async function ask(page: Page, question: string) {
    await page.getByRole('textbox', { name: 'Message' }).fill(question)
    await page.keyboard.press('Enter')
  }
  const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor()
  const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
  const go = (page: Page, name: string) => page.getByRole('navigation', { name: 'Views' }).getByText(name).click()

  test('ask, approve after the server was killed, fill, and read the timeline', async () => {
    const { page, exchange, kill, start } = await open()
    await ask(page, 'Buy 100 USDT of BTC')
    await page.getByRole('article', { name: 'Approval needed' }).waitFor()
    expect(page.url()).not.toContain('token')
    await go(page, 'Approvals')
    await see(page, /\$2,000\.00 left of \$2,000\.00 · \$1,\d{3}\.\d\d after this/)
    await see(page, /1[0-4]:\d\d left/)
    await page.getByText('Exact plan').click()
    await see(page, '"symbol": "BTC/USDT"')

    await kill()
    await see(page, 'What you see may be out of date')
    await press(page, 'Approve')
    await see(page, 'It may still have received this')
    await start()
    await page.getByText('What you see may be out of date').waitFor({ state: 'detached' })
    expect(exchange.orders()).toEqual([])
    await page.getByRole('button', { name: 'Approve' }).dblclick()
    await see(page, 'Approved by operator')

    await go(page, 'Chat')
    await see(page, /^Bought 0\.\d+ BTC at/)
    expect(exchange.orders()).toMatchObject([{ symbol: 'BTC/USDT', side: 'buy' }])
    await page.getByRole('link', { name: 'Timeline' }).click()
    const timeline = page.getByRole('region', { name: 'Timeline' })
    await timeline.getByText('cex_place_order').click()
    await timeline.getByText('"status": "filled"').waitFor()
    expect(await timeline.innerText()).toMatch(/1200 in · 40 out.*cex_place_order.*Approval.*Sent.*\d+ ms/s)
    await page.locator('[data-node=__end__][data-state=reached]').waitFor()

    await go(page, 'Spending')
    await see(page, /\$(99|100)\.\d\d used/)
  })

  test('a graph of { question } streams, stops, draws candles, and shows markup as text', async () => {
    const { page } = await open({ chat: 'desk' })
    await ask(page, 'Think aloud')
    await see(page, 'Let me think')
    await press(page, 'Stop')
    await see(page, 'Stopped')

    const markup = '<img src=x onerror="document.title=1"><b>bold</b>'
    await ask(page, markup)
    await page.locator('.answer').getByText(markup).waitFor()
    await page.locator('.call summary').click()
    await page.locator('.call pre').last().waitFor()
    expect(await page.locator('.turn img, .turn b').count()).toBe(0)

    await page.getByRole('button', { name: 'Send' }).waitFor()
    await ask(page, 'Chart BTC')
    await page.locator('.plot canvas').first().waitFor()
    const canvases = () => page.locator('.plot canvas').count()
    const withRsi = await canvases()
    await press(page, 'RSI 14')
    await expect.poll(canvases, { timeout: 30_000 }).toBeLessThan(withRsi)

    await page.reload()
    await see(page, 'Here are the last four days.')
    await press(page, 'New')
    await see(page, 'What would you like to know?')
  })

  test('with no model, an order is placed and approved by keyboard alone', async () => {
    const { page, exchange } = await open()
    const tabTo = async (target: ReturnType<Page['locator']>) => {
      await target.waitFor()
      for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
        expect(presses).toBeLessThan(60)
        await page.keyboard.press('Tab')
      }
    }
    await tabTo(page.getByRole('link', { name: 'Tools' }))
    await page.keyboard.press('Enter')
    await tabTo(page.getByRole('link', { name: 'cex_place_order' }))
    await page.keyboard.press('Enter')
    for (const [name, text] of Object.entries({ symbol: 'ETH/USDT', side: 'b', type: 'm', cost: '1,000' })) {
      await tabTo(page.getByLabel(name, { exact: true }))
      await page.keyboard.type(text)
    }
    await page.keyboard.press('Enter')
    await page.getByRole('alert').getByText(/cost/).waitFor()
    await page.keyboard.press('ControlOrMeta+a')
    await page.keyboard.type('120\n')
    await tabTo(page.getByRole('button', { name: 'Approve' }))
    await page.keyboard.press('Enter')
    await see(page, 'Approved by operator')
    await page.getByRole('definition').getByText('filled').waitFor()
    expect(exchange.orders()).toMatchObject([{ symbol: 'ETH/USDT' }])
  })

  test('on a phone, the lit node moves, an unknown outcome is settled, and nothing overflows', async () => {
    const { page, url, post, exchange } = await open({}, { viewport: { width: 360, height: 740 }, colorScheme: 'dark' })
    const expectFits = async () => {
      const overflow = (element: Element) => element.scrollWidth - element.clientWidth
      expect([await page.locator('html').evaluate(overflow), await page.locator('main').evaluate(overflow)]).toEqual([
        0, 0,
      ])
      expect(await page.getByRole('banner').getByText('sandbox', { exact: true }).isVisible()).toBe(true)
    }
    const { id } = await post('/runs', { graph: 'buy-the-dip' })
    await page.goto(`${url}/#/runs/${id}`)
    await page.locator('[data-node=size][data-state=waiting]').waitFor()
    await page.getByLabel('Your answer').fill('75')
    await press(page, 'Answer')
    await page.locator('[data-node=buy][data-state=waiting]').waitFor()
    expect(await page.locator('[data-node=size]').getAttribute('data-state')).toBe('done')
    await expectFits()

    await post('/tools/bank_send_wire/call', { args: { usd: '20', to: `0x${'ab'.repeat(40)}` } })
    await go(page, 'Approvals')
    await page.getByLabel('It never happened').check()
    expect(await page.getByRole('article').first().getAttribute('aria-label')).toBe('Outcome unknown')
    await expectFits()
    await press(page, 'Settle')
    await press(page, 'Reject')
    await see(page, 'Nothing is waiting for you')
    expect(exchange.orders()).toEqual([])

    for (const [view, text] of Object.entries({ Spending: 'not done', Runs: 'buy-the-dip', Tools: 'cex_get_price' })) {
      await go(page, view)
      await see(page, text)
      await expectFits()
    }
  })

  test('a double click cannot approve the card that slides under it', async () => {
    const { page, post, exchange } = await open()
    for (const cost of ['100', '200']) {
      await post('/tools/cex_place_order/call', { args: { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost } })
    }
    await go(page, 'Approvals')
    await page.getByRole('button', { name: 'Approve' }).first().click()
    await see(page, 'Approved by operator')
    await page.getByRole('button', { name: 'Approve' }).hover()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await press(page, 'Reject')
    await see(page, 'Nothing is waiting for you')
    await page.getByText('denied', { exact: true }).waitFor()
    expect(exchange.orders()).toHaveLength(1)
    await go(page, 'Runs')
    await expect
      .poll(() => page.locator('.entry .status').allTextContents(), { timeout: 30_000 })
      .toEqual(['denied', 'done'])
  })

  test('a wrong token asks for the link, and views that are empty or missing say so', async () => {
    const { page, url, link } = await open()
    await see(page, 'What would you like to know?')
    await page.goto(`${url}/#token=not-the-token`)
    await see(page, "The server refused this tab's token")
    await page.getByLabel('Link or token').fill(link)
    await press(page, 'Continue')
    await go(page, 'Runs')
    await see(page, 'No runs yet')
    await page.goto(`${url}/#/runs/nonesuch`)
    await page
      .getByRole('alert')
      .getByText(/nonesuch/)
      .waitFor()
  })
})
