import { expect, test } from 'vitest'
import { runExample } from '../test/run-example.ts'

test('both cases pass, and the approver reads the reasoning', async () => {
  const printed = await runExample('evaluate-desk')
  expect(printed).toContain('| 2 of 2 |')
  expect(printed).toContain('Note: It is cheap, and the stake is small.')
})
