// `fill FILE` starts 10,000 runs. `work FILE` is one worker that wakes each once, and then holds them all asleep.
import { setTimeout as sleep } from 'node:timers/promises'
import { load } from './load.mjs'

const { createRuntime, defineGraph, END, START } = await load('@capstan/core')
const { sqliteStore } = await load('@capstan/core/sqlite')

const RUNS = 10_000
const IDLE_MS = 20_000
const [job, file = ''] = process.argv.slice(2)
let woken = 0

const sleeper = defineGraph({ name: 'sleeper', state: {} })
  .node('nap', (_, ctx) => ctx.sleep(1000))
  .node('wake', () => void woken++)
  .node('sleep', (_, ctx) => ctx.sleep(86_400_000))
  .edge(START, 'nap')
  .edge('nap', 'wake')
  .edge('wake', 'sleep')
  .edge('sleep', END)
  .compile()
const schedules = [{ name: 'yearly', graph: sleeper, cron: '@yearly' }]
const runtime = createRuntime({ schedules, store: sqliteStore(file), notify() {} })

if (job === 'fill') for (let count = 0; count < RUNS; count++) await runtime.run(sleeper, {})
else {
  void runtime.work()
  for (let waited = 0; woken < RUNS && waited < 120; waited++) await sleep(1000)
  await sleep(10_000)
  const since = process.cpuUsage()
  await sleep(IDLE_MS)
  const { user, system } = process.cpuUsage(since)
  const idleCpuPercent = (user + system) / 10 / IDLE_MS
  console.log(JSON.stringify({ woken, idleCpuPercent, peakRss: process.resourceUsage().maxRSS * 1024 }))
}
await runtime.close()
