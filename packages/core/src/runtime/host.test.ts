import { expect, test } from 'vitest'
import { createHost } from './host.ts'

test("a toolkit's journal gives its true length, from wherever it is read", async () => {
  const journal = createHost({}).services.journal('notes')
  expect(await journal.read({ from: 3 })).toEqual({ entries: [], length: 0 })
  await journal.append(['a', 'b'])
  const pages = await Promise.all([0, 1, 2, 9].map((from) => journal.read({ from })))
  expect(pages).toEqual([['a', 'b'], ['b'], [], []].map((entries) => ({ entries, length: 2 })))
})
