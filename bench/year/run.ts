// Whether a worker wears with age: a simulated year in one process, then 10,000 sleeping runs on the real clock.
// Usage: npm run bench:year
// It exits with 1 when a target is missed.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { liveYear } from '../../packages/core/test/year/year.ts'

const folder = mkdtempSync(join(tmpdir(), 'capstan-bench-'))
const round = (value: number): number => Math.round(value * 100) / 100
const megabytes = (bytes: number): number => round(bytes / 2 ** 20)

function judge(claim: string, measured: number, atMost: number): void {
  console.log(`${measured <= atMost ? 'met   ' : 'MISSED'} ${claim}: ${round(measured)} (at most ${atMost})`)
  if (!(measured <= atMost)) process.exitCode = 1
}

async function year(): Promise<void> {
  const file = join(folder, 'year.db')
  const months: { cpuMs: number; heapMb: number; fileMb: number }[] = []
  let since = process.cpuUsage()
  async function everyDay(day: number): Promise<void> {
    if (day % 30 !== 0) return
    const { user, system } = process.cpuUsage(since)
    await new Promise(setImmediate)
    globalThis.gc?.()
    const heapMb = megabytes(process.memoryUsage().heapUsed)
    months.push({ cpuMs: Math.round((user + system) / 1000), heapMb, fileMb: megabytes(statSync(file).size) })
    since = process.cpuUsage()
  }
  const { troubles } = await liveYear(file, { kills: false, everyDay })
  console.table(months)
  const ratio = (what: 'cpuMs' | 'heapMb', month: number): number =>
    Number(months[11]?.[what]) / Number(months[month]?.[what])
  judge('Troubles', troubles.length, 0)
  judge('CPU time, last month over the first', ratio('cpuMs', 0), 1.1)
  // The first month also warms the compiler up, which would hide a slow rise.
  judge('CPU time, last month over the third', ratio('cpuMs', 2), 1.2)
  judge('Heap, last month over the first', ratio('heapMb', 0), 1.1)
}

/** Its processes load the built package, as a user's do. */
function sleepers(): void {
  const script = join(import.meta.dirname, '../subjects/sleepers.mjs')
  const launch = (job: string): string =>
    execFileSync(process.execPath, [script, job, join(folder, 'sleepers.db')], {
      encoding: 'utf8',
    })
  launch('fill')
  const { woken, idleCpuPercent, peakRss } = JSON.parse(launch('work'))
  judge('Sleeping runs that were not woken', 10_000 - woken, 0)
  judge('Peak memory of their worker, MB', megabytes(peakRss), 300)
  judge('Its CPU while they sleep, % of one core', idleCpuPercent, 1)
}

try {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`)
  await year()
  sleepers()
} finally {
  rmSync(folder, { recursive: true })
}
