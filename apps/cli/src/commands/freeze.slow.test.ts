import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'

async function trader(policy: string) {
  const made = await project({ 'capstan.yaml': `policy: ${policy}` })
  const json = (...args: string[]) => made.json(...args, '--sandbox')
  const order = async (args: object) =>
    (await json('tools', 'call', 'cex_place_order', JSON.stringify({ symbol: 'BTC/USDT', type: 'market', ...args })))
      .value
  return { ...made, json, order }
}

test('a freeze cancels what rests though a graph file is broken, and lets only the exit through', async () => {
  const { json, order, folder } = await trader('{ maxPerDayUsd: 500 }')
  const { received } = (await order({ side: 'buy', cost: '100' })).output
  await order({ side: 'buy', type: 'limit', price: '40000', cost: '40' })
  writeFileSync(join(folder, 'broken.yaml'), 'graphs: [missing.ts]')
  const frozen = await json('freeze', '--reason', 'The feed is off.', '--config', 'broken.yaml')
  expect(frozen).toMatchObject({ code: 0, value: { cancelled: [expect.stringContaining('40000')], resting: [] } })
  const { code, value } = await json('status')
  expect([code, value.freezes]).toMatchObject([3, [{ reason: 'The feed is off.', modes: ['sandbox'] }]])
  expect(value.notices.filter(({ type }) => type === 'trading.frozen')).toHaveLength(1)
  expect(await order({ side: 'buy', cost: '20' })).toMatchObject({ status: 'denied', code: 'FROZEN' })
  expect((await json('positions')).value).toMatchObject([{ asset: 'BTC', amount: received }])
  expect(await order({ side: 'sell', amount: received })).toMatchObject({ status: 'ok' })
  expect((await json('unfreeze')).value.freezes).toEqual([])
  expect(await order({ side: 'buy', cost: '20' })).toMatchObject({ status: 'ok' })
})

test('adopted coins are shown with their profit, and count against the limit on a position', async () => {
  const { capstan, json, order } = await trader('{ maxPerDayUsd: 500, maxPositionUsd: { BTC: 100 } }')
  const refusals = await Promise.all([
    json('adopt', 'sandbox', 'BTC', '0.01'),
    json('adopt', 'sandbox', 'BTC', '0,01', '--average-cost', '1'),
    json('adopt', 'sandbox', 'BTC', '99999', '--average-cost', '1'),
  ])
  expect(refusals.map(({ value }) => value.error.code)).toEqual(['USAGE', 'USAGE', 'INVALID_POSITION'])
  await json('adopt', 'sandbox', 'btc', '0.01', '--average-cost', '1000')
  const { stdout } = await capstan('positions', '--sandbox')
  const [, value, profit] = /sandbox +BTC +0.01 +1,000 +([\d.]+) +([\d.]+) +0.00/.exec(stdout) ?? []
  expect(Number(value) - Number(profit)).toBeCloseTo(10, 1)
  expect(await order({ side: 'buy', cost: '20' })).toMatchObject({
    status: 'denied',
    code: expect.stringContaining('POSITION'),
  })
})
