import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFile } from '../../../test/graphs.ts'
import { program } from '../../../test/stored/program.ts'

test.each(['format-1.sqlite'])('%s opens whole, and its waiting runs finish', async (name) => {
  const file = tempFile()
  copyFileSync(join(import.meta.dirname, '../../../test/stored', name), file)
  const { runtime, orders } = program(file, '2026-01-01T00:05:00Z')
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
})
