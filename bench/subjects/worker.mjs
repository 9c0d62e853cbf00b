// Measures one subject in this process: node worker.mjs FILE EXPORT PARAMS. The report goes to file descriptor 3.
// Subjects are plain JavaScript, because stripping types would add to the CPU time and the memory that are measured.
import { writeSync } from 'node:fs'

const [file, name, json] = process.argv.slice(2)
const { warmUpMs, measureMs, ...params } = JSON.parse(json)
const subject = await (await import(file))[name](params)

async function time() {
  const [cpu, start] = [process.cpuUsage(), performance.now()]
  const result = await subject.run()
  const [wallMs, { user, system }] = [performance.now() - start, process.cpuUsage(cpu)]
  await subject.check(result)
  const cpuMs = (user + system) / 1000
  return { cpu: (cpuMs * 1000) / subject.units, wall: (wallMs * 1000) / subject.units, cpuMs }
}

async function measure() {
  const cold = await time()
  const peakMb = process.resourceUsage().maxRSS / 1024
  // Warmth is counted in CPU time, as the compiler's progress is, so that a busy machine does not cut it short.
  const warm = []
  let spentMs = cold.cpuMs
  for (let runs = 1; warm.length === 0 || spentMs < warmUpMs + measureMs; runs++) {
    const run = await time()
    const { maxRuns = Infinity } = subject
    if (spentMs >= warmUpMs || runs > maxRuns / 2) warm.push(run)
    if (runs >= maxRuns) break
    spentMs += run.cpuMs
  }
  // The mean, so that garbage collection is charged to whoever caused it.
  const mean = (key) => warm.reduce((sum, run) => sum + run[key], 0) / warm.length
  return { value: mean('cpu'), wall: mean('wall'), cold: cold.cpu, peakMb }
}

writeSync(
  3,
  JSON.stringify('run' in subject ? await measure() : { peakMb: process.resourceUsage().maxRSS / 1024, ...subject }),
)
process.exit(0)
