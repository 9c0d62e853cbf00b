import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'

test('tools are listed, found and described, and none trades when trading is off', async () => {
  const { json } = await project({ 'capstan.yaml': 'trading: off' })
  const { value: all } = await json('tools', 'list')
  expect(all.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['cex_get_price', 'evm_get_balance', 'dex_get_quote']),
  )
  expect(all.filter(({ action }) => action)).toEqual([])
  expect((await json('tools', 'search', 'order', 'book', '--limit', '1')).value).toMatchObject([
    { name: 'cex_get_order_book' },
  ])
  expect((await json('tools', 'schema', 'cex_get_price', '--format', 'anthropic')).value.input_schema.required).toEqual(
    ['symbol'],
  )
})

test('bad arguments and an unknown tool are told what to fix', async () => {
  const { json } = await project()
  const call = (...args) => json('tools', 'call', '--sandbox', ...args)
  expect(await call('cex_get_price', '{"symbol":')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not JSON'),
  })
  expect(await call('cex_get_price', '{}')).toMatchObject({ code: 1, stderr: expect.stringContaining('symbol') })
  expect(await call('cex_get_prise')).toMatchObject({ code: 1, stderr: expect.stringContaining('"cex_get_price"') })
})

test('an order that was refused is not listed as plainly done', async () => {
  const { capstan } = await project()
  await capstan(
    'tools',
    'call',
    '--sandbox',
    'cex_place_order',
    '{"symbol":"BTC","side":"buy","type":"market","cost":"1,000"}',
  )
  expect((await capstan('runs', 'list', '--sandbox')).stdout).toMatch(/done \(error\) +call:cex_place_order/)
})
