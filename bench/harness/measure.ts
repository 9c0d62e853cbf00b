import type { Case, Median, Row, Sample, Verdict } from './case.ts'
import { OutOfTime } from './process.ts'

/** A row with what its processes measured, or why they did not. */
export interface Measured extends Row {
  samples: Sample[]
  /** `fatal` marks a crash or a wrong result, as against a peer that was too slow. */
  problem?: { message: string; fatal: boolean }
}

/** A case that has been run. */
export interface Result extends Case {
  rows: Measured[]
  median: Median
  verdicts: Verdict[]
}

/** The median, or `NaN` for no values. */
function medianOf(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
}

/** Runs a case's rows in turn, round after round, so that a change in the machine's speed touches them all. */
export async function measure(benchmark: Case, rounds: number): Promise<Result> {
  const rows: Measured[] = benchmark.rows.map((row) => ({ ...row, samples: [] }))
  const median: Median = (label, key = 'value') =>
    medianOf(rows.find((row) => row.label === label)?.samples.flatMap((sample) => sample[key] ?? []) ?? [])

  for (let round = 0; round < rounds; round++) {
    for (const row of rows) {
      if (row.problem) continue
      try {
        row.samples.push(await row.measure())
      } catch (error) {
        const fatal = !(row.peer && error instanceof OutOfTime)
        row.problem = { message: error instanceof Error ? error.message : String(error), fatal }
      }
    }
  }
  // A ratio against the rows that are left would flatter us.
  const broken = rows.some(({ problem }) => problem?.fatal)
  return { ...benchmark, rows, median, verdicts: benchmark.judge(broken ? () => Number.NaN : median) }
}
