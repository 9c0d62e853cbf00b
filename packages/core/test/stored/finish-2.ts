import { expect } from 'vitest'
import { HOUR, program, WORLD } from './program-2.ts'

/** Checks that a store which the program of format 2 wrote is whole, and finishes all that waits in it. */
export async function finishStored2(store) {
  const world = JSON.parse((await store.read(WORLD)).entries[0])
  const told = []
  const notify = ({ type }) => told.push(type)
  const { runtime } = program(store, { time: '2026-01-01T03:05:00Z', world, isLater: true, notify })
  const call = (args, id) => runtime.call('order', args, { id })
  const held = async () =>
    Object.fromEntries((await runtime.positions({ mode: 'live' })).map(({ asset, amount }) => [asset, amount]))

  // The sale whose reply was lost is found, and the one that waited behind it is sent.
  expect(world.orders).toHaveLength(5)
  await runtime.advance(60_000)
  expect([await runtime.result('lost'), await runtime.result('behind')]).toMatchObject([
    { status: 'ok' },
    { status: 'ok' },
  ])
  expect(await held()).toEqual({ BTC: '4', ETH: '3', BNB: '0' })
  expect(told.filter((type) => type !== 'action.settled' && type !== 'request.closed')).toEqual(['trading.frozen'])

  expect(await runtime.get('buyer')).toMatchObject({ retryable: true, unread: 1 })
  expect((await runtime.retry('buyer')).output).toEqual({ order: { id: 1 } })
  expect(await call({ side: 'buy', amount: '1', asset: 'ETH' }, 'pruned')).toMatchObject({ error: { code: 'ID_USED' } })
  expect(await call({ side: 'buy', amount: '1' }, 'frozen')).toMatchObject({ code: 'FROZEN' })
  await runtime.unfreeze()
  expect(await call({ side: 'buy', amount: '6' }, 'over')).toMatchObject({ status: 'denied' })
  const [{ key }] = (await runtime.get('entry')).actions
  expect(await call({ side: 'sell', amount: '1', bracket: { leg: key } }, 'leg')).toMatchObject({
    code: 'OVER_BRACKET',
  })
  expect(world.orders).toHaveLength(6)

  await runtime.send('listener', 'word', 'repeated', { id: 'once' })
  await runtime.send('listener', 'word', 'second')
  const { output, version } = await runtime.send('listener', 'word', 'third')
  expect([version, output.log]).toEqual(['2', ['first at 1', 'second at 2', 'third at 2']])

  world.orders[3].open = false
  world.orders[3].filled = '4'
  await runtime.advance(HOUR)
  expect((await runtime.get('laps')).output).toEqual({ count: 135, label: 'new' })
  const [{ fired, skipped, last }] = await runtime.schedules()
  expect([fired, skipped, (await runtime.get(last.runId)).output]).toEqual([2, 2, { count: 2 }])
  const positions = await runtime.positions({ mode: 'live' })
  expect(positions.find(({ asset }) => asset === 'BTC')).toMatchObject({ amount: '0', realisedUsd: '-40' })
  await runtime.close()
}
