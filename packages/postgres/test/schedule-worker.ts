// A worker of one schedule that fires every second. It prints each firing that it runs, and stops when its input ends.
import { createRuntime, defineGraph, END, field, START } from '@capstan/core'
import { postgresStore } from '../src/index.ts'

const tick = defineGraph({ name: 'tick', state: { at: field(0), count: field(0) } })
  .node('print', ({ at, count }) => {
    console.log(JSON.stringify({ at, count }))
    return { count: count + 1 }
  })
  .edge(START, 'print')
  .edge('print', END)
  .compile()
const input = ({ at, previous }) => ({ at, count: previous?.count ?? 0 })
const schedules = [{ name: 'tick', graph: tick, cron: '* * * * * *', input }]
const runtime = createRuntime({ schedules, store: postgresStore(process.env.STORE_URL) })
process.stdin.on('end', runtime.close).resume()
await runtime.work({ pollMs: 10 })
