// Measures one subject in this process: node worker.mjs FILE EXPORT PARAMS. The report goes to file descriptor 3.
// Subjects are plain JavaScript, because stripping types would add to the CPU time and the memory that are measured.
import { writeSync } from 'node:fs'

const [file, name, json] = process.argv.slice(2)
const { warmMs, ...params } = JSON.parse(json)
const subject = await (await import(file))[name](params)

async function time() {
  const [cpu, start] = [process.cpuUsage(), performance.now()]
  const result = await subject.run()
  const [wallMs, { user, system }] = [performance.now() - start, process.cpuUsage(cpu)]
  await subject.check(result)
  return { cpu: (user + system) / subject.units, wall: (wallMs * 1000) / subject.units, wallMs }
}

async function measure() {
  const cold = await time()
  const peakMb = process.resourceUsage().maxRSS / 1024
  const runs = []
  // A run that takes seconds has warmed itself up.
  const until = cold.wallMs > 2.5 * warmMs && warmMs > 0 ? 0 : performance.now() + warmMs + 1
  while (performance.now() < until && runs.length < (subject.maxRuns ?? Infinity)) runs.push(await time())
  const warm = runs.length > 0 ? runs.slice(Math.floor(runs.length / 2)) : [cold]
  // The mean, so that garbage collection is charged to whoever caused it.
  const mean = (key) => warm.reduce((sum, run) => sum + run[key], 0) / warm.length
  return { value: mean('cpu'), wall: mean('wall'), cold: cold.cpu, peakMb }
}

writeSync(
  3,
  JSON.stringify('run' in subject ? await measure() : { peakMb: process.resourceUsage().maxRSS / 1024, ...subject }),
)
process.exit(0)
