// A bot in a process of its own, which kills itself at the named moment.
import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Store } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { shop } from './shop.ts'

const [folder, baseUrl, moment] = process.argv.slice(2)
const orders = join(folder, 'orders')
const dieAt = (now: string): unknown => now === moment && process.kill(process.pid, 'SIGKILL')

const file = sqliteStore(join(folder, 'store.db'))
const store: Store = {
  ...file,
  async commit(commit) {
    const isDecision = commit.appends.some(({ entries }) => entries.includes('"approved"'))
    if (isDecision) dieAt('before the decision is stored')
    const result = await file.commit(commit)
    if (isDecision) dieAt('after the decision is stored')
    return result
  },
}
const venue = {
  place(usd: string) {
    appendFileSync(orders, `${usd}\n`)
    dieAt('after the order is sent')
  },
  has: (usd: string) => readFileSync(orders, 'utf8').includes(usd),
}
const { bot, runtime } = shop(venue, { store, baseUrl })
await runtime.call('buy', { usd: '100' }, { id: 'the-order' })
await Promise.all([runtime.work(), bot.listen(runtime)])
