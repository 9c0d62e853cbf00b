import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { decimal } from '@capstan/core'
import { expect, onTestFinished, vi } from 'vitest'
import { storeFile } from '../desk.ts'
import { market, program } from './program.ts'

/** A copy of a file of this folder, which goes away with the test. */
export function copyOf(name) {
  const file = storeFile()
  copyFileSync(join(import.meta.dirname, name), file)
  return file
}

/** Checks that the trades in a store which `program` wrote become positions, and that all which waits there adds to them. */
export async function finishTrades(store) {
  const { exchange, runtime, paper } = await program(store, copyOf('exchange.sqlite'), '2026-01-01T00:05:00Z')
  onTestFinished(() => Promise.all([runtime.close(), paper.close(), exchange.close()]))
  const positions = () => runtime.positions({ mode: 'sandbox' })

  /** The account began with 100,000 USDT and nothing else. */
  async function expectBooksToAgree() {
    const balances = exchange.balances()
    let dollars = decimal('100000')
    for (const { asset, amount, averageCostUsd, realisedUsd, partial } of await positions()) {
      expect([asset, amount, partial]).toEqual([asset, balances[asset], undefined])
      dollars = dollars.plus(realisedUsd).minus(decimal(amount).times(averageCostUsd))
    }
    expect(Number(dollars)).toBeCloseTo(Number(balances.USDT), 4)
  }

  expect(await paper.positions({ mode: 'paper' })).toMatchObject([{ asset: 'BTC', amount: '0.00999' }])
  expect((await positions()).map(({ asset }) => asset)).toEqual(['BTC', 'ETH'])
  expect(exchange.orders()).toHaveLength(5)

  await vi.waitFor(async () => {
    await runtime.recover()
    expect(await runtime.result('lost')).toMatchObject({ status: 'ok', output: { filled: '0.003' } })
    expect((await runtime.get('sleeping')).output).toEqual({ sold: '0.09' })
  }, 20_000)
  const [request] = await runtime.requests()
  const approved = await runtime.approve(request.id)
  expect(approved).toMatchObject({ id: 'asking', status: 'done', actions: [{ status: 'done' }] })
  expect(exchange.orders()).toHaveLength(7)
  await expectBooksToAgree()

  exchange.setPrice('BTC/USDT', '57000')
  await expectBooksToAgree()
  await runtime.prune({ olderThanMs: 0 })
  await runtime.freeze()
  const sale = await runtime.call('cex_place_order', market('sell', { amount: '0.01' }))
  expect(sale).toMatchObject({ status: 'ok', output: { filled: '0.01' } })
  await expectBooksToAgree()
  expect(exchange.orders().map(({ status }) => status)).toEqual(Array(8).fill('filled'))
}
