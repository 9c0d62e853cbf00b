import { expect } from 'vitest'
import { program } from './program.ts'

/** Checks that a store which `program` wrote is whole, and finishes its waiting runs. */
export async function finishStored(store) {
  const { runtime, orders } = program(store, '2026-01-01T00:05:00Z')
  const ann = { user: 'ann' }

  expect(await runtime.get('bought', ann)).toMatchObject({ status: 'done', actions: [{ status: 'done' }] })
  const said = (await runtime.history('me', ann)).filter(({ role, text }) => role !== 'tool' && text)
  expect(said.map(({ text }) => text)).toEqual(['Price?', 'Result: 65000', '40', 'Result: {"id":1,"usd":"40"}', '100'])

  const [approval] = await runtime.requests(ann)
  expect((await runtime.approve(approval.id)).output).toBe('Result: {"id":1,"usd":"100"}')
  expect((await runtime.run('trader', '20', ann)).actions).toMatchObject([{ status: 'denied' }])
  expect(orders).toHaveLength(1)

  const [{ requests }] = await runtime.recover()
  expect((await runtime.answer(requests[0].id, 'Ann')).output).toEqual({
    count: 140n,
    log: [new Map([[new Date(0), new Set([Uint8Array.of(1)])]]), 'stepped', undefined, 'Ann'],
  })
  await runtime.close()
}
