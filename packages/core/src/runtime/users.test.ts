import { expect, test } from 'vitest'
import { single } from '../../test/graphs.ts'
import { createRuntime } from '../index.ts'

test.each(['', null])('the user %j is refused, and never taken for the operator', async (user) => {
  const runtime = createRuntime()
  await expect(runtime.threads({ user })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  await expect(runtime.prune({ user, olderThanMs: 0 })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
})

test("a graph built for one user never resumes another's run, and cannot be named by another", async () => {
  const runtime = createRuntime()
  const graphOf = (user) => single((ctx) => ctx.ask('?').then(() => `the keys of ${user}`))
  const ann = await runtime.run(graphOf('ann'), {}, { user: 'ann' })
  await runtime.run(graphOf('bob'), {}, { user: 'bob' })
  expect((await runtime.answer(ann.requests[0].id, 'yes')).output.out).toBe('the keys of ann')
  await expect(runtime.run('single', {}, { user: 'eve' })).rejects.toMatchObject({ code: 'UNKNOWN_GRAPH' })
})
