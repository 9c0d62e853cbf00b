// Holds 1,000 runs at once over HTTP and SQLite, follows 200 of them, and does so for several rounds.
// Usage: node --conditions=capstan-source bench/server/run.ts [rounds]
// It exits with 1 on any error, any lost event, or a heap that grows.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const RUNS = 1000
const STREAMS = 200
const CONNECTIONS = 50
const MAX_HEAP_GROWTH_MB = 2
const rounds = Math.max(3, Number(process.argv[2]) || 5)

const folder = mkdtempSync(join(tmpdir(), 'capstan-bench-'))
const execArgv = [...process.execArgv, '--expose-gc']
const child = fork(join(import.meta.dirname, 'server.ts'), [join(folder, 'bench.db')], { execArgv })
const [{ url, token }] = await once(child, 'message')
const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
const latencies = { 'POST /runs': [] as number[], 'GET /runs/{id}': [] as number[], 'event delivery': [] as number[] }

async function tell(command: string): Promise<{ held: number; errors: string[]; heapUsed: number; rss: number }> {
  child.send(command)
  return (await once(child, 'message'))[0]
}

async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url + path, { ...init, headers: { ...headers, ...init?.headers } })
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`)
  return response
}

async function timed(into: number[], path: string, init?: RequestInit): Promise<{ status: string }> {
  const start = performance.now()
  const run = await (await call(path, init)).json()
  into.push(performance.now() - start)
  return run as { status: string }
}

async function inParallel(ids: string[], each: (id: string) => Promise<unknown>): Promise<void> {
  const queue = ids.values()
  const worker = async () => {
    for (const id of queue) await each(id)
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, worker))
}

/** The data lines of a stream. Those made after it was opened count towards the delay of delivery. */
async function read(response: Response): Promise<string[]> {
  const openedAt = Date.now()
  const lines: string[] = []
  let rest = ''
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const parts = (rest + chunk).split('\n')
    rest = parts.pop() as string
    for (const line of parts.filter((part) => part.startsWith('data: '))) {
      lines.push(line)
      const { at } = JSON.parse(line.slice(6))
      if (at > openedAt) latencies['event delivery'].push(Date.now() - at)
    }
  }
  return lines
}

async function round(number: number) {
  const ids = Array.from({ length: RUNS }, (_, index) => `r${number}-${index}`)
  const followed = ids.filter((_, index) => index % (RUNS / STREAMS) === 0)
  await inParallel(ids, (id) =>
    timed(latencies['POST /runs'], '/runs', {
      method: 'POST',
      headers: { 'idempotency-key': id },
      body: '{"graph":"job"}',
    }),
  )
  const streams = await Promise.all(followed.map(async (id) => ({ id, lines: read(await call(`/runs/${id}/events`)) })))
  while ((await tell('count')).held < RUNS) await sleep(20)
  const loaded = await tell('measure')

  await tell('release')
  let busy = true
  const reading = (async () => {
    for (let index = 0; busy; index++) {
      await timed(latencies['GET /runs/{id}'], `/runs/${ids[index % RUNS]}`)
      await sleep(10)
    }
  })()
  await Promise.all(streams.map(({ lines }) => lines))
  busy = false
  await reading

  let [events, wrongStreams, failedRuns] = [0, 0, 0]
  await inParallel(ids, async (id) => {
    let status = 'running'
    while (status === 'running') status = (await timed([], `/runs/${id}`)).status
    if (status !== 'done') failedRuns++
  })
  for (const { id, lines } of streams) {
    const [got, stored] = [await lines, await read(await call(`/runs/${id}/events?follow=false`))]
    const canonical = (all: string[]) => all.map((line) => JSON.parse(line.slice(6))).map(({ seq, type }) => seq + type)
    events += got.length
    if (canonical(got).join() !== canonical(stored).join() || !got.at(-1)?.includes('"run.completed"')) wrongStreams++
  }
  const { errors, heapUsed, rss } = await tell('measure')
  const mb = (bytes: number) => Math.round(bytes / 1e5) / 10
  const memory = { heapLoadedMb: mb(loaded.heapUsed), heapAfterMb: mb(heapUsed), rssMb: mb(rss) }
  return { held: loaded.held, events, wrongStreams, errors: errors.length + failedRuns, ...memory }
}

try {
  const results = []
  for (let number = 0; number < rounds; number++) results.push(await round(number))
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`)
  console.table(results)
  const percentiles = Object.entries(latencies).map(([what, all]) => {
    const sorted = all.toSorted((a, b) => a - b)
    const at = (share: number) => Math.round((sorted[Math.floor(sorted.length * share)] ?? Number.NaN) * 10) / 10
    return { what, samples: all.length, p50Ms: at(0.5), p99Ms: at(0.99) }
  })
  console.table(percentiles)
  // The first round warms the compiler and the caches.
  const growth = (results.at(-1)?.heapAfterMb ?? 0) - (results[1]?.heapAfterMb ?? 0)
  console.log(`The heap grew by ${growth.toFixed(1)} MB from the second round to the last.`)
  if (growth > MAX_HEAP_GROWTH_MB || results.some((each) => each.errors + each.wrongStreams > 0)) {
    console.error('FAILED', ...new Set((await tell('count')).errors))
    process.exitCode = 1
  }
} finally {
  child.kill()
  await once(child, 'exit')
  rmSync(folder, { recursive: true })
}
