import { rmSync } from 'node:fs'
import { createRuntime, defineGraph, END, field, START } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { browserPath, buildConsole, launch, type StageOptions, startStage } from '../test/stage.ts'

const PATIENCE = { timeout: 30_000 }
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
  async function open(options: StageOptions = {}, device?: BrowserContextOptions) {
    const stage = await startStage({ staticDir, ...options })
    const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: 1280, height: 800 }, ...device })
    const faults: string[] = []
    page.setDefaultTimeout(45_000)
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
  const see = (page: Page | Locator, text: string | RegExp) => page.getByText(text).first().waitFor()
  const press = (page: Page | Locator, name: string) => page.getByRole('button', { name, exact: true }).click()
  const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
  async function go(page: Page, name: string) {
    const views = page.getByRole('navigation', { name: 'Views' })
    await views.getByText('Home').waitFor()
    if (!(await views.getByText(name).isVisible())) await press(views, 'More')
    await views.getByText(name).click()
  }
  async function isInView(target: Locator) {
    const [box, main] = [await target.boundingBox(), await target.page().locator('main').boundingBox()]
    return !!box && !!main && box.y >= main.y && box.y + box.height <= main.y + main.height
  }

  test('ask, approve after the server was killed, fill, and read the timeline', async () => {
    const { page, exchange, kill, start } = await open()
    await go(page, 'Chat')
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
    await see(page, /\$(99|100)\.\d\d spent/)
  })

  test('a graph of { question } streams, stops, draws candles, and Markdown, and shows markup as text', async () => {
    const { page } = await open({ chat: 'desk' })
    await go(page, 'Chat')
    await ask(page, 'Think aloud')
    await see(page, 'Let me think')
    await ask(page, 'A draft')
    await see(page, 'An answer is still coming')
    await press(page, 'Stop')
    await see(page, 'Stopped')
    await go(page, 'Approvals')
    await go(page, 'Chat')
    await see(page, 'Let me think')
    expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('A draft')

    await ask(page, 'Compare them')
    await see(page, 'That is all.')
    await page.getByRole('button', { name: 'Send' }).waitFor()
    const belowView = (box: Element) => box.scrollHeight - box.scrollTop - box.clientHeight
    await expect.poll(() => page.locator('.turns').evaluate(belowView), PATIENCE).toBeLessThan(2)
    const drawn = (selector: string) => page.locator(`.answer ${selector}`).allTextContents()
    expect(await drawn('td.right')).toEqual(['65,000', '+1.2%', '3,000', '-0.4%'])
    expect([await drawn('li strong'), await drawn('li code')]).toEqual([['BTC'], ['rsi(14)']])
    expect(await drawn('pre')).toEqual([expect.stringMatching(/^await ctx/)])
    expect(await drawn(':is(a, img)')).toEqual([])

    const markup = '<img src=x onerror="document.title=1"><b>bold</b>'
    await ask(page, markup)
    await page.locator('.answer').getByText(markup).waitFor()
    await page.locator('.call summary').click()
    await page.locator('.call pre').last().waitFor()
    expect(await page.locator('.turn img, .turn b').count()).toBe(0)

    await page.getByRole('button', { name: 'Send' }).waitFor()
    await ask(page, 'Chart BTC')
    await page.locator('.plot canvas').first().waitFor()
    const latest = await page.locator('.readout').innerText()
    await page.locator('.plot').hover({ position: { x: 100, y: 100 } })
    await expect.poll(() => page.locator('.readout').innerText(), PATIENCE).not.toBe(latest)
    expect(await page.locator('.readout').innerText()).toMatch(/open \d\d,\d{3}.*high.*low.*close \d\d,\d{3}/s)
    const canvases = () => page.locator('.plot canvas').count()
    const withRsi = await canvases()
    await press(page, 'RSI 14')
    await expect.poll(canvases, PATIENCE).toBeLessThan(withRsi)

    await page.reload()
    await see(page, 'Here are the last four days.')
    await page.getByRole('link', { name: 'Timeline' }).last().click()
    await page.getByRole('link', { name: 'Open the conversation' }).click()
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
    await see(page, /Paid 1[12]\d\.\d+ USDT and received 0\.03\d+ ETH, after fees/)
    expect(exchange.orders()).toMatchObject([{ symbol: 'ETH/USDT' }])
  })

  test('live: the home view shows a profit, cancels an order, freezes, and closes only the position', async () => {
    const { page, post, order, exchange } = await open({
      mode: 'live',
      limits: { askAboveUsd: '420', maxPerDayUsd: '2000' },
    })
    await see(page, 'All is well')
    await see(region(page, 'Total value'), '$195,000.00')
    await post('/tools/cex_place_bracket/call', { args: { symbol: 'BTC/USDT', amount: '0.006', stopLoss: '60000' } })
    await order({ type: 'limit', amount: '0.005', price: '62000' })
    await order({ type: 'limit', symbol: 'ETH/USDT', amount: '0.1', price: '2000' })
    exchange.setPrice('BTC/USDT', '75000')
    await page.reload()
    await see(region(page, 'Profit'), /\+\$59\.\d\d/)
    await see(region(page, 'Positions'), 'Stop 60,000')
    await see(region(page, 'Holdings'), '10 ETH')
    await see(region(page, 'Next firings'), 'yearly-scan')
    await see(region(page, 'Workers'), /process \d+/)
    await page
      .getByRole('img', { name: /The profit, from 0 to 59/ })
      .locator('canvas')
      .first()
      .waitFor()

    const statusAt = (price: string) => exchange.orders().find((each) => each.price === price)?.status
    await press(page, 'Cancel: Buy 0.005 BTC at 62,000 USDT')
    expect(statusAt('62000')).toBe('open')
    await press(page, 'Cancel the order')
    await see(region(page, 'Result'), 'Done')
    expect(statusAt('62000')).toMatch(/^cancel/)
    await page.keyboard.press('Escape')

    await press(page, 'Freeze')
    await page.getByLabel('Reason').fill('The feed looks wrong')
    await page.keyboard.press('Enter')
    await see(page, 'It cancelled 1 resting order.')
    await page.keyboard.press('Escape')
    await see(page.locator('.frozen'), 'The feed looks wrong.')
    expect(await order({ cost: '20' })).toMatchObject({ code: 'FROZEN' })
    await see(page.getByRole('alert', { name: 'Notice' }), 'Trading is frozen')
    await page.reload()
    await press(page.getByRole('alert', { name: 'Notice' }), 'Dismiss')

    await press(page, 'Close BTC on binance')
    await see(page, 'This is real money.')
    await press(page, 'Sell BTC')
    await press(page, 'Approve with real money')
    await see(region(page, 'Result'), /Paid 0\.00599 BTC and received 44\d\.\d+ USDT, after fees/)
    expect(Number(exchange.balances().BTC)).toBeCloseTo(1, 4)
    expect(exchange.orders().filter(({ status }) => status === 'open')).toEqual([])
    await page.keyboard.press('Escape')
    await see(region(page, 'Positions'), 'None.')

    await go(page, 'Spending')
    await see(page.locator('.entry', { hasText: 'Buy 0.005 BTC' }), 'Cancelled')
    await press(page, 'Unfreeze')
    await press(page, 'Let trading go on')
    await page.locator('.frozen').waitFor({ state: 'detached' })
    expect(await order({ cost: '20' })).toMatchObject({ status: 'ok' })
  })

  test('paper, with no policy: an order is sent once, rests, is seen to fill, and never reaches the exchange', async () => {
    const { page, url, order, exchange } = await open({ mode: 'paper', limits: null })
    await see(page.getByRole('banner'), 'Real prices, pretend money')
    await page.goto(`${url}/#/tools/cex_place_order`)
    await page.getByLabel('side', { exact: true }).selectOption('buy')
    await page.getByLabel('type', { exact: true }).selectOption('limit')
    for (const [name, text] of Object.entries({ symbol: 'BTC/USDT', amount: '0.01', price: '64000' })) {
      await page.getByLabel(name, { exact: true }).fill(text)
    }
    await page.getByRole('button', { name: 'Submit' }).dblclick({ delay: 400 })
    const approve = page.getByRole('button', { name: 'Approve' })
    await approve.waitFor()
    await expect.poll(() => isInView(approve), PATIENCE).toBe(true)
    await expect.poll(() => page.title(), PATIENCE).toMatch(/^\(1\)/)
    await approve.click()
    await see(page, /Nothing has been paid yet\. Up to 640\.\d+ USDT is reserved/)
    await see(region(page, 'Result'), /\d+ s ago/)
    exchange.setPrice('BTC/USDT', '63000')
    await see(page, /Paid 6\d\d\.?\d* USDT and received 0\.0\d+ BTC, after fees/)
    expect(exchange.orders()).toEqual([])

    await order({ type: 'limit', amount: '0.01', price: '64000', symbol: 'BTC/USDT', exchange: 'nonesuch' })
    await go(page, 'Runs')
    await press(page, 'failed')
    await expect.poll(() => page.locator('.entry .status').allTextContents(), PATIENCE).toEqual(['failed'])
    await press(page, 'done')
    await expect.poll(() => page.locator('.entry .status').allTextContents(), PATIENCE).toEqual(['done'])
    await go(page, 'Spending')
    await see(region(page, 'Spent in 24 hours'), /\$6\d\d\.\d\d/)
    await see(page, 'No limits are set')
    await go(page, 'Home')
    await see(region(page, 'Positions'), 'No stop')
    await see(region(page, 'Total value'), /\$29,9\d\d\.\d\d/)

    await page.goto(`${url}/#/tools/cex_get_price`)
    await page.getByLabel('symbol').fill('BTC')
    await press(page, 'Call')
    await see(region(page, 'Output'), '63,000')
    expect(await region(page, 'Output').innerText()).not.toMatch(/\d{4}-\d\d-\d\dT/)
  })

  test('what became of an approval stays in its place, and one that would pass a limit cannot be approved', async () => {
    const { page, order, exchange } = await open({ limits: { askAboveUsd: '50', maxPerDayUsd: '500' } })
    await order({ amount: '0.002' })
    for (const cost of ['300', '300', '100']) await order({ symbol: 'ETH/USDT', cost })
    await go(page, 'Approvals')
    const slot = (index: number) => page.locator('.slot').nth(index)
    await see(slot(2).locator('.notice.warn'), /^This repeats an action of \w{3} \d/)
    await see(slot(3), 'after this')

    exchange.setPrice('BTC/USDT', '70000')
    const before = await slot(1).boundingBox()
    await slot(0).getByRole('button', { name: 'Approve' }).dblclick()
    await see(slot(0), 'Nothing was paid.')
    expect(await isInView(slot(0).getByText('Not sent'))).toBe(true)
    expect(await slot(1).boundingBox()).toEqual(before)
    await page.reload()
    await see(slot(0), 'Nothing was paid.')

    await press(slot(1), 'Approve')
    await see(slot(1), /Paid 29\d\.\d+ USDT and received 0\.099\d+ ETH/)
    await see(slot(2), /24-hour limit: this takes \$300\.\d\d, and \$200\.\d\d is left/)
    expect(await slot(2).getByRole('button', { name: 'Approve' }).isDisabled()).toBe(true)
    await press(slot(2), 'Amend')
    await slot(2).getByLabel('cost', { exact: true }).fill('60')
    await press(slot(2), 'Prepare the new plan')
    await see(slot(2), 'Buy 60 USDT of ETH')
    await press(slot(2), 'Approve')
    await see(slot(2), /Paid 59\.\d+ USDT/)

    await slot(3).getByLabel('Reason for rejecting').fill('Too dear')
    await page.keyboard.press('Enter')
    await see(slot(3), 'Rejected by operator: Too dear')
    expect(await slot(3).evaluate((element) => element === document.activeElement)).toBe(true)
    expect(exchange.orders().filter(({ filled }) => Number(filled) > 0)).toHaveLength(2)
    await press(page, 'Dismiss 4 outcomes')
    await expect.poll(() => page.locator('.slot').count()).toBe(0)
    await go(page, 'Spending')
    await see(page.locator('.entry', { hasText: 'Not sent' }), /worst/)
  })

  test('an approval that lapses says so, wherever the person is', async () => {
    const { page, order } = await open({ approvalTtlMs: 6000 })
    await go(page, 'Approvals')
    await see(page, 'Nothing is waiting for you')
    await order({ cost: '100' })
    await see(page.getByRole('article', { name: 'Outcome', exact: true }).locator('.status'), 'expired')
    await go(page, 'Graphs')
    await order({ cost: '200' })
    await see(page.getByRole('alert', { name: 'Notice' }), 'Buy 200 USDT')
    await see(page.getByRole('alert', { name: 'Notice' }), 'Expired, and not sent')

    await press(page, 'Sign out')
    await see(page, 'Open the link from your terminal')
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/token|USDT/)
  })

  test('a graph is started, sent a message, updated, retried and forked, and a backtest is read', async () => {
    const { page } = await open()
    const status = page.locator('h1 .status')
    await go(page, 'Graphs')
    await see(region(page, 'Schedules'), 'yearly-scan')
    await page.getByRole('link', { name: 'Start scan' }).click()
    await page.getByLabel('stake').fill('80')
    await page.getByLabel('rounds').fill('2')
    await press(page, 'Start')
    await see(region(page, 'Now'), 'Waiting for the message “go”')
    await press(page, 'Send a message')
    await press(page, 'Send')
    await see(region(page, 'Now'), 'A stake of 80 is too large.')

    await press(page, 'Fork')
    await page.getByLabel('stake').fill('70')
    await press(page, 'Start the fork')
    await see(page, 'Forked from another run, at check')
    await see(region(page, 'Now'), 'A stake of 70 is too large.')
    await press(page, 'Cancel run')
    await press(page, 'Go back')
    expect(await status.textContent()).toBe('failed')
    await press(page, 'Cancel run')
    await press(page, 'End it for good')
    await see(status, 'cancelled')

    await page.goBack()
    await press(page, 'Update state')
    await page.getByLabel('stake').fill('40')
    await press(page, 'Update')
    await see(page.locator('.state'), '40')
    await press(page, 'Retry')
    await press(page, 'Retry now')
    await see(status, 'done')

    await go(page, 'Backtests')
    await page.getByLabel('stake', { exact: true }).fill('800')
    await press(page, 'Run the backtest')
    await see(region(page, 'Return'), /^\+6\.\d%$/)
    await see(page, 'Too few trades')
    await see(page, 'The last 7 of 7')
    await page.locator('.plot canvas').first().waitFor()
  })

  test('a message and a fork start from where the run is, though its timeline comes late', async () => {
    const { page } = await open()
    let gate = Promise.withResolvers<void>()
    await page.route('**/events?*', (route) => gate.promise.then(() => route.continue()))
    await go(page, 'Graphs')
    await page.getByRole('link', { name: 'Start scan' }).click()
    await press(page, 'Start')
    await see(page.locator('h1 .status'), 'waiting')
    await press(page, 'Send a message')
    gate.resolve()
    expect(await page.getByRole('dialog').getByLabel('name', { exact: true }).inputValue()).toBe('go')

    gate = Promise.withResolvers()
    await press(page, 'Send')
    await see(region(page, 'Now'), 'A stake of 100 is too large.')
    await press(page, 'Fork')
    gate.resolve()
    expect(await page.getByLabel('Start at').inputValue()).toBe('check')
  })

  test('on a phone, a run shows its step first, an unknown outcome is settled, and nothing overflows', async () => {
    const device = { viewport: { width: 360, height: 740 }, colorScheme: 'dark' } as const
    const { page, url, post } = await open({ mode: 'live' }, device)
    async function expectFits() {
      const overflow = (element: Element) => element.scrollWidth - element.clientWidth
      for (const part of ['html', 'main']) expect(await page.locator(part).evaluate(overflow), page.url()).toBe(0)
      for (const text of ['live', 'Freeze']) {
        expect(await page.getByRole('banner').getByText(text, { exact: true }).isVisible()).toBe(true)
      }
    }
    const long = await post('/runs', { graph: 'scan', input: { rounds: 1200 }, wait: true })
    await page.goto(`${url}/#/runs/${long.id}`)
    await see(page, 'show only the latest steps')
    const lit = page.locator('[data-node=listen][data-state=waiting] rect')
    await lit.waitFor()
    expect([await isInView(page.getByText('At listen')), await isInView(lit)]).toEqual([true, true])
    expect((await lit.boundingBox())?.height).toBeGreaterThan(30)

    const { id } = await post('/runs', { graph: 'buy-the-dip' })
    await page.goto(`${url}/#/runs/${id}`)
    await page.getByLabel('Your answer').fill('75')
    await press(page, 'Answer')
    await page.locator('[data-node=buy][data-state=waiting]').waitFor()
    await see(page.locator('figure.note'), '<b>Trust me.</b>')
    await expectFits()

    await post('/tools/bank_send_wire/call', { args: { usd: '20', to: `0x${'ab'.repeat(40)}` } })
    await go(page, 'Approvals')
    await page.getByLabel('It never happened').check()
    await expectFits()
    await press(page, 'Settle')
    await see(page.locator('.slot').first(), 'Nothing was paid.')

    const views = {
      Spending: 'not sent',
      Runs: 'rounds: 1200',
      Tools: 'cex_get_price',
      Home: 'Holdings',
      Graphs: 'yearly-scan',
      Backtests: 'Candles',
      Chat: 'like to know',
    }
    for (const [view, text] of Object.entries(views)) {
      await go(page, view)
      await see(page, text)
      await expectFits()
    }
  })

  test('with 10,000 runs and 1,000 requests each view loads one page, and Back returns to the same place', async () => {
    const chore = defineGraph({ name: 'trader', state: { question: field('') } })
      .node('work', async ({ question }, ctx) => void (question.endsWith('?') && (await ctx.ask(question))))
      .edge(START, 'work')
      .edge('work', END)
      .compile()
    async function seed(path: string) {
      const runtime = createRuntime({ graphs: [chore], store: sqliteStore(path) })
      await runtime.run(chore, { question: 'An old conversation' }, { thread: 'old' })
      for (let count = 1; count < 10_000; count++) {
        const question = count % 10 === 1 ? `Is ${count} right?` : `Chore ${count}`
        await runtime.run(chore, { question }, { thread: count > 9960 ? 'busy' : undefined })
      }
      await runtime.close()
    }
    const { page, url, link } = await open({ seed })
    await see(page, '1,000 requests wait for you.')

    const replies: Promise<{ path: string; rows: number }>[] = []
    page.on('response', (response) => {
      if (!response.headers()['content-type']?.includes('json')) return
      const rowsIn = (body: object) =>
        Math.max(
          0,
          ...Object.values(body)
            .filter(Array.isArray)
            .map(({ length }) => length),
        )
      replies.push(
        response
          .json()
          .then(rowsIn, () => 0)
          .then((rows) => ({ path: response.url(), rows })),
      )
    })
    await page.reload()
    const views = {
      Home: 'Holdings',
      Approvals: '1,000 in all',
      Graphs: 'yearly-scan',
      Spending: 'Reserved',
      Backtests: 'Candles',
      Tools: 'cex_get_price',
      Chat: 'like to know',
      Runs: 'Chore 9999',
    }
    for (const [view, text] of Object.entries(views)) {
      await go(page, view)
      await see(page, text)
      if (view !== 'Chat') continue
      await expect
        .poll(() => page.locator('option').allTextContents(), PATIENCE)
        .toEqual(['New conversation', 'Is 9961 right?', 'An old conversation'])
    }
    const read = await Promise.all(replies)
    expect(read.length).toBeGreaterThan(10)
    expect(read.filter(({ path, rows }) => path.includes('cursor') || rows > 100)).toEqual([])

    await page.getByLabel('Search runs').fill('chore 99')
    await page.keyboard.press('Enter')
    await page.locator('.entry', { hasText: 'right?' }).first().waitFor({ state: 'detached' })
    await page.getByRole('link', { name: 'Search older runs' }).click()
    await page.getByRole('link', { name: 'Newest' }).waitFor()
    const row = page.locator('.entry').nth(25)
    await row.scrollIntoViewIfNeeded()
    const place = async () => [
      page.url(),
      await row.innerText(),
      await page.locator('main').evaluate((main) => main.scrollTop),
    ]
    const left = await place()
    expect(left[2]).toBeGreaterThan(500)
    await row.click()
    await region(page, 'About').waitFor()
    await page.goBack()
    await expect.poll(place, PATIENCE).toEqual(left)

    await page.goto(`${url}/#token=not-the-token`)
    await see(page, "The server refused this tab's token")
    await page.getByLabel('Link or token').fill(link)
    await press(page, 'Continue')
    await see(page, 'Needs your attention')
    await page.goto(`${url}/#/runs/nonesuch`)
    await see(page.getByRole('alert'), /nonesuch/)
  })
})
