// Capstan beside its peers, each case in fresh processes. docs/benchmarks.md gives the method.
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { backtestCases } from './cases/backtest.ts'
import { engineCases } from './cases/engine.ts'
import { requestCases } from './cases/requests.ts'
import { scalingCases } from './cases/scaling.ts'
import { sizeCase } from './cases/size.ts'
import { startupCases } from './cases/startup.ts'
import type { Row } from './harness/case.ts'
import { installPeers } from './harness/install-peers.ts'
import { measure, type Result } from './harness/measure.ts'
import { caseSection, summarySection } from './harness/report.ts'
import { writePages } from './harness/write-page.ts'

const USAGE = `npm run bench -- [CASE…] [options]

A CASE is any part of a case's name. Markdown goes to stdout.

  --list           name the cases
  --rounds N       processes for each row (default 3)
  --ours           skip the peers
  --all            add the slower peers and settings, which takes much longer
  --source         run our source instead of the build
  --quick          tiny counts, to see that the cases work
  --profile DIR    write a CPU profile of each of our processes
  --write          put these cases' figures into docs/benchmarks.md, README.md and bench/results.md`

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`)
  process.exit(2)
}

function readArguments() {
  const [flag, text] = [{ type: 'boolean', default: false }, { type: 'string' }] as const
  const options = {
    help: flag,
    list: flag,
    ours: flag,
    all: flag,
    source: flag,
    quick: flag,
    write: flag,
    rounds: text,
    profile: text,
  }
  try {
    return parseArgs({ options, allowPositionals: true })
  } catch (error) {
    return refuse((error as Error).message)
  }
}

const { values: flags, positionals: filters } = readArguments()
const setting = { quick: flags.quick, source: flags.source, profile: flags.profile && resolve(flags.profile) }
const all = [
  ...engineCases(setting),
  sizeCase(),
  ...startupCases(setting),
  ...requestCases(setting),
  ...scalingCases(setting),
  ...backtestCases(setting),
]
if (flags.help || flags.list) {
  console.log(flags.help ? USAGE : all.map(({ name, title }) => `${name.padEnd(20)}${title}`).join('\n'))
  process.exit(0)
}
const stray = filters.find((filter) => !all.some(({ name }) => name.includes(filter)))
if (stray !== undefined) refuse(`No case has "${stray}" in its name.`)
if (flags.rounds !== undefined && !/^[1-9]\d*$/.test(flags.rounds)) refuse('--rounds takes a whole number above zero.')
if (flags.write && (flags.ours || flags.quick || flags.source || flags.profile)) {
  refuse('--write takes the figures of an ordinary run.')
}

const isWanted = ({ peer, extra }: Row) => !(peer && flags.ours) && (!extra || flags.all)
const cases = all
  .filter(({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)))
  .map((chosen) => ({ ...chosen, peers: chosen.peers && !flags.ours, rows: chosen.rows.filter(isWanted) }))
if (cases.some(({ peers }) => peers)) installPeers()

const start = performance.now()
const results: Result[] = []
for (const benchmark of cases) {
  const result = await measure(benchmark, flags.quick ? 1 : (benchmark.rounds ?? Number(flags.rounds ?? 3)))
  results.push(result)
  console.log(`${caseSection(result)}\n`)
  for (const { label, problem } of result.rows) {
    if (!problem?.fatal) continue
    console.error(`${result.name}, ${label}: ${problem.message}\n`)
    process.exitCode = 1
  }
}
const summary = summarySection(results, setting)
console.log(summary)
console.error(`\nThe cases took ${Math.round((performance.now() - start) / 1000)} s.`)

if (flags.write && process.exitCode) console.error('A row failed, so no figure was written.')
else if (flags.write) writePages(results, all)
