import { expect, test } from 'vitest'
import { api } from '../../test/client.ts'

async function pages(user, path, list) {
  const found = []
  let cursor = ''
  do {
    const { body } = await user.get(`${path}?limit=2${cursor && `&cursor=${cursor}`}`)
    found.push(body[list])
    cursor = body.next
  } while (cursor)
  return found
}

test('threads, messages and the ledger come in pages that hold everything once', async () => {
  const { ann } = api()
  for (const thread of ['b', 'c', 'a', 'a'])
    await ann.post('/runs', { graph: 'echo', input: thread, thread, wait: true })
  for (const usd of ['1', '2', '3']) await ann.post('/tools/pay/call', { args: { usd } })

  expect(await pages(ann, '/threads', 'threads')).toEqual([['a', 'b'], ['c']])
  const turn = [{ role: 'user' }, { role: 'assistant' }]
  expect(await pages(ann, '/threads/a', 'messages')).toMatchObject([turn, turn])
  const ledger = await pages(ann, '/spending', 'entries')
  expect(ledger.map((page) => page.length)).toEqual([2, 1])
  expect(ledger.flatMap((page) => page.map(({ spend }) => spend[0].amount)).sort()).toEqual(['1', '2', '3'])
  expect((await ann.get('/threads?cursor=nonsense')).code).toBe('INVALID_REQUEST')
})
