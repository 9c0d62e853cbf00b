// A trading process for the crash tests. Its one argument is a job, as JSON:
//   buy: ids of orders to ask for, all at once    approve: a request's id, or true for each one that arises
//   cut: { at, when, signal } signals the process before or after its nth commit (or the first that holds the text `at`)
//   hold: wait for a line on stdin before starting
import { once } from 'node:events'
import { writeSync } from 'node:fs'
import { createRuntime, spendPolicy } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { cexToolkit } from '../src/index.ts'

const { file, toolkit, limits, leaseMs, buy = [], approve, cut, hold } = JSON.parse(process.argv[2])
const real = sqliteStore(file)
let commits = 0
let struck = false

function strike() {
  struck = true
  writeSync(1, 'cut\n')
  process.kill(process.pid, cut.signal ?? 'SIGKILL')
}

async function commit(batch) {
  const holds = (text) => batch.appends.some(({ entries }) => entries.some((entry) => entry.includes(text)))
  const due = !struck && (cut?.at === ++commits || (typeof cut?.at === 'string' && holds(cut.at)))
  if (due && cut.when === 'before') strike()
  const result = await real.commit(batch)
  if (due && cut.when === 'after' && result === 'ok') strike()
  return result
}

const cex = cexToolkit(toolkit)
const runtime = createRuntime({
  tools: [cex],
  store: { ...real, commit },
  leaseMs,
  policy: limits && spendPolicy(limits),
})
if (hold) {
  await runtime.call(cex.getPrice, { symbol: 'BTC' })
  console.log('ready')
  await once(process.stdin, 'data')
  process.stdin.destroy()
}
if (typeof approve === 'string') await runtime.approve(approve)
await Promise.all(
  buy.map(async (id) => {
    const { request } = await runtime.call(
      cex.placeOrder,
      { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '100' },
      { id },
    )
    if (approve && request?.kind === 'approval') await runtime.approve(request.id)
  }),
)
await runtime.close()
