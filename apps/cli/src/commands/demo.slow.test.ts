import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'

test('the killed trader recovers, and the book shows one order', async () => {
  const { code, value, stderr } = await (await project()).json('demo')
  expect(code).toBe(0)
  expect(value).toMatchObject({ killed: { signal: 'SIGKILL' }, orders: [{ id: value.recorded.id, side: 'buy' }] })
  expect(stderr).toMatch(/status is "(sending|unknown)"/)
})
