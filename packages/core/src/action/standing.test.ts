import { describe, expect, test } from 'vitest'
import { single } from '../../test/graphs.ts'
import { trading, word } from '../../test/market.ts'

describe('exits', () => {
  test('under a spent cap and a freeze, a position can be sold, once, and nothing else can', async () => {
    const { runtime, buy, sell, balances, used } = trading({ maxPerDayUsd: '400', maxActionsPerHour: 1 })
    Object.assign(balances, { BTC: '50', ETH: '50' })
    await buy('4')
    await runtime.freeze({ reason: 'Enough.' })
    expect(word(await sell('4.1'))).toBe('FROZEN')
    expect(word(await sell('1', { asset: 'ETH' }))).toBe('FROZEN')
    expect(word(await buy('0.01'))).toBe('FROZEN')
    const sales = await Promise.all([sell('4'), sell('4'), sell('4')])
    expect(sales.map(word).sort()).toEqual(['FROZEN', 'FROZEN', 'ok'])
    expect(balances.BTC).toBe('50')
    expect(await used()).toBe('400')
  })

  test('a doubtful sale goes unasked as a trade within the limits, and past them only with a person', async () => {
    const { runtime, buy, sell, used, balances } = trading({ maxPerDayUsd: '500' })
    const doubt = { askAsExit: 'No feed bears it out.' }
    await buy('4')
    expect([word(await sell('1', doubt)), await used()]).toEqual(['ok', '500'])
    const { request } = await sell('3', doubt)
    expect([request.reason, balances.BTC]).toEqual([doubt.askAsExit, '3'])
    await runtime.approve(request.id)
    expect([balances.BTC, await used()]).toEqual(['0', '500'])
    expect(word(await sell('1', doubt))).toBe('OVER_DAILY_LIMIT')
  })

  test('a resting exit reserves its part, until it is cancelled or replaced', async () => {
    const { buy, sell, call } = trading({ maxPerDayUsd: '400' })
    await buy('4')
    const { output } = await sell('3', { stop: true, price: '90' })
    expect(word(await sell('2'))).toBe('OVER_DAILY_LIMIT')
    const moved = await sell('3', { stop: true, price: '95', replaces: [`${output.id}`] })
    expect(word(await sell('1'))).toBe('ok')
    await call('cancel', moved.output)
    expect(word(await sell('3'))).toBe('ok')
  })

  test('what a resting purchase has just filled can be sold', async () => {
    const { buy, sell, fill, used } = trading({ maxPerDayUsd: '1000' })
    const { output } = await buy('4', { rests: true })
    fill(output.id, '1.5')
    expect(word(await sell('1.5'))).toBe('ok')
    expect(await used()).toBe('400')
  })

  test.each([
    [{ maxPerDay: { USDT: '400' } }, 'waiting', 'waiting'],
    [{ maxPerDayUsd: '400', askAbove: { BTC: '1' } }, 'waiting', 'ok'],
    [{ maxPerDayUsd: '400', maxPerAction: { XBT: '1' } }, 'waiting', 'waiting'],
    [{ maxPerDay: { USDT: '400', BTC: '4' } }, 'ok', 'ok'],
    [{ maxPerActionUsd: '400' }, 'ok', 'ok'],
    [{ askAboveUsd: '400' }, 'waiting', 'ok'],
  ])('under %j a sale is %s and a stop is %s', async (limits, sale, stop) => {
    for (const [more, expected] of [
      [{}, sale],
      [{ stop: true }, stop],
    ]) {
      const { buy, sell, prices } = trading(limits)
      expect(word(await buy('4'))).toBe('ok')
      prices.BTC = '200'
      expect(word(await sell('4', more))).toBe(expected)
    }
  })

  test("an exit's gas counts, and past the cap it asks", async () => {
    const { buy, sell, used } = trading({ maxPerDayUsd: '406' })
    const fee = { asset: 'BNB', amount: '1' }
    await buy('4')
    expect(word(await sell('2', { fee }))).toBe('ok')
    expect(await used()).toBe('405')
    expect(word(await sell('2', { fee }))).toBe('waiting')
  })

  test('a repayment passes a spent cap and a freeze, and takes from the position that pays it', async () => {
    const { runtime, buy, sell, used, positions } = trading({ maxPerDayUsd: '400' })
    await buy('4')
    await runtime.freeze()
    expect(word(await sell('3', { purpose: { kind: 'repay', gives: { asset: 'BTC', amount: '3' } } }))).toBe('ok')
    expect([await used(), await positions()]).toMatchObject(['400', [{ amount: '1', realisedUsd: '0' }]])
  })

  test('a batch may buy and set its stop under one cap', async () => {
    const { runtime, order, used } = trading({ maxPerDayUsd: '500' })
    const calls = [{ side: 'buy' }, { side: 'sell', stop: true, price: '90' }]
    const graph = single((ctx) => ctx.batch(calls.map((args) => ({ tool: order, args: { ...args, amount: '4' } }))))
    const { actions } = await runtime.run(graph, {})
    expect(actions.map(({ status }) => status)).toEqual(['done', 'done'])
    expect(await used()).toBe('400')
  })
})

describe('brackets', () => {
  /** With no policy, whatever is judged asks. */
  async function opened(more = {}) {
    const desk = trading(undefined)
    const { request } = await desk.buy('4', { bracket: { opens: true }, ...more })
    const [{ key, output }] = (await desk.runtime.approve(request.id)).actions
    return { ...desk, key, entry: output, bracket: { leg: key } }
  }

  test('legs are not judged, and never sell more than has filled', async () => {
    const { runtime, sell, call, fill, entry, bracket, balances } = await opened({ rests: true })
    balances.BTC = '50'
    expect(word(await sell('1', { bracket, stop: true }))).toBe('OVER_BRACKET')
    fill(entry.id, '3')
    await runtime.freeze()
    const stop = await sell('3', { bracket, stop: true })
    expect(word(stop)).toBe('ok')
    expect(word(await sell('0.1', { bracket }))).toBe('OVER_BRACKET')
    fill(stop.output.id, '1')
    expect(word(await sell('3', { bracket, replaces: [`${stop.output.id}`] }))).toBe('OVER_BRACKET')
    expect(word(await call('cancel', { ...stop.output, bracket }))).toBe('ok')
    expect(word(await sell('2', { bracket }))).toBe('ok')
    expect(word(await sell('0.1', { bracket }))).toBe('OVER_BRACKET')
    expect(balances.BTC).toBe('50')
  })

  test('a leg cannot buy, sell another asset or cancel what is not its own', async () => {
    const { runtime, buy, sell, call, bracket } = await opened()
    const { actions } = await runtime.approve((await buy('1', { asset: 'ETH', rests: true })).request.id)
    expect(word(await buy('1', { bracket }))).toBe('OVER_BRACKET')
    expect(word(await sell('1', { bracket, asset: 'ETH' }))).toBe('OVER_BRACKET')
    expect(word(await call('cancel', { ...actions[0].output, bracket }))).toBe('waiting')
  })

  test('a bracket whose position was sold does not reach a later purchase', async () => {
    const { runtime, buy, sell, bracket } = await opened()
    await runtime.approve((await sell('4')).request.id)
    await runtime.approve((await buy('4')).request.id)
    expect(word(await sell('1', { bracket }))).toBe('OVER_BRACKET')
  })

  test('a leg waits only for an unknown outcome on its own position', async () => {
    for (const [asset, expected] of [
      ['ETH', 'ok'],
      ['BTC', 'unknown'],
    ]) {
      const { runtime, buy, sell, bracket, world, orders } = await opened()
      const { request } = await buy('1', { asset })
      world.isDown = true
      await runtime.approve(request.id)
      world.isDown = false
      expect(word(await sell('4', { bracket }))).toBe(expected)
      await runtime.advance(60_000)
      expect(orders).toHaveLength(3)
    }
  })

  test('removing a stop that a person approved asks, and selling the position does not', async () => {
    const { runtime, buy, sell, call } = trading({ maxPerDayUsd: '1000' })
    const { request } = await buy('4', { bracket: { opens: true }, ask: 'Sure?' })
    const [{ key }] = (await runtime.approve(request.id)).actions
    const { output } = await sell('4', { bracket: { leg: key }, stop: true })
    expect((await call('cancel', output)).request.reason).toBe('It removes a stop that a person approved.')
    expect(word(await sell('4', { replaces: [`${output.id}`] }))).toBe('ok')
  })

  test('only a position can be protected', async () => {
    const { sell, balances } = trading({ maxPerDayUsd: '1000' })
    balances.BTC = '50'
    expect(word(await sell('4', { stop: true, spend: [], bracket: { opens: true } }))).toBe('NO_POSITION')
  })
})
