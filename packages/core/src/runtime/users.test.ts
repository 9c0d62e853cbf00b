import { expect, test } from 'vitest'
import { createRuntime } from '../index.ts'

test.each(['', null])('the user %j is refused, and never taken for the operator', async (user) => {
  const runtime = createRuntime()
  await expect(runtime.threads({ user })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  await expect(runtime.prune({ user, olderThanMs: 0 })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
})
