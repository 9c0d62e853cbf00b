import { expect, test } from 'vitest'
import { runExample } from '../test/run-example.ts'

test('the opinions come in declared order, and the verdict is typed', async () => {
  expect(await runExample('parallel-analysts')).toBe(
    'trend: Rising.\nliquidity: Thin.\nrisk: High.\nVerdict: hold. The analysts disagree.\n',
  )
})
