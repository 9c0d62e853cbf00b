import { readFileSync } from 'node:fs'
import { availableParallelism, cpus, totalmem } from 'node:os'
import { bestPeer, isMet, type Setting, type Verdict } from './case.ts'
import type { Measured, Result } from './measure.ts'
import { fromRoot } from './process.ts'

const figure = (value: number) =>
  Number.isNaN(value)
    ? ''
    : value.toLocaleString('en-US', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 })
const withUnit = (value: number, unit: string) =>
  Number.isNaN(value) ? '' : figure(value) + (unit === '×' ? unit : ` ${unit}`.trimEnd())

/** A Markdown table that also lines up in a terminal. Columns with nothing in them are dropped. */
export function table(head: string[], rows: string[][]): string {
  const columns = head
    .map((title, at) => [title, ...rows.map((row) => row[at] ?? '')])
    .filter((cells) => cells.slice(1).some(Boolean))
  const padded = columns.map((cells, at) => {
    const width = Math.max(3, ...cells.map(({ length }) => length))
    const [title = '', ...body] = cells.map((cell) => (at === 0 ? cell.padEnd(width) : cell.padStart(width)))
    return [title, `${'-'.repeat(width - 1)}${at === 0 ? '-' : ':'}`, ...body]
  })
  return (padded[0] ?? []).map((_, line) => `| ${padded.map((cells) => cells[line]).join(' | ')} |`).join('\n')
}

/** One case as a heading and a table. */
export function caseSection({ name, title, unit, rows, median }: Result): string {
  const line = ({ label, samples, problem, unit: own = unit }: Measured): string[] => {
    if (problem && (problem.fatal || samples.length === 0)) return [label, problem.fatal ? 'FAILED' : problem.message]
    const values = samples.map(({ value }) => value)
    return [
      label,
      withUnit(median(label), own),
      values.length > 1 ? `${figure(Math.min(...values))} to ${figure(Math.max(...values))}` : '',
      String(values.length),
      withUnit(median(label, 'wall'), own),
      withUnit(median(label, 'cold'), own),
      withUnit(median(label, 'peakMb'), 'MB'),
    ]
  }
  const head = ['', 'Median', 'Spread', 'Processes', 'Wall', 'Cold', 'Peak memory']
  return `### ${title} (\`${name}\`)\n\n${table(head, rows.map(line))}`
}

export const COMPARISON_HEAD = ['Case', 'Capstan', 'Cold', 'Fastest peer', 'Its figure', 'Its cold']

/** A case's line in the manual: our row and the best of the peers'. */
export function comparison({ name, unit, rows, median }: Result): string[] {
  const figures = (label: string): string[] => [withUnit(median(label), unit), withUnit(median(label, 'cold'), unit)]
  const { label } = bestPeer(rows, median)
  return [`\`${name}\``, ...figures(rows[0]?.label ?? ''), label, ...figures(label)]
}

export const HEADLINE_HEAD = ['CPU time', 'Capstan', 'Fastest peer', 'Lead']

/** A case's line in the README. */
export function headline({ title, unit, rows, median }: Result): string[] {
  const ours = median(rows[0]?.label ?? '')
  const { label, value } = bestPeer(rows, median)
  return [title, withUnit(ours, unit), label, withUnit(value / ours, '×')]
}

function target({ atLeast, atMost, below = Number.NaN, unit }: Verdict): string {
  if (atLeast !== undefined) return `at least ${withUnit(atLeast, unit)}`
  return atMost === undefined ? `under ${withUnit(below, unit)}` : `at most ${withUnit(atMost, unit)}`
}

export const TARGET_HEAD = ['', 'Case', 'Measured', 'Target', 'Outcome']

/** A line for each of a case's targets. */
export function targetLines({ name, verdicts }: Result): string[][] {
  return verdicts.map((verdict) => {
    const { claim, measured, unit } = verdict
    const outcome = Number.isNaN(measured) ? 'not measured' : isMet(verdict) ? 'met' : 'MISSED'
    return [claim, `\`${name}\``, withUnit(measured, unit), target(verdict), outcome]
  })
}

/** The hardware, and the versions of Node and the peers. */
export function machine(): string {
  const { dependencies } = JSON.parse(readFileSync(fromRoot('bench/peers/package.json'), 'utf8'))
  const peers = Object.entries(dependencies).map(([name, version]) => `\`${name}\` ${version}`)
  return (
    `Measured with Node ${process.versions.node}, on ${process.platform}-${process.arch}: ` +
    `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${figure(totalmem() / 2 ** 30)} GB of memory.` +
    `\n\nPeers: ${peers.join(', ')}.`
  )
}

/** Every target against what was measured, with the hardware and the versions. */
export function summarySection(results: Result[], { quick, source, profile }: Setting): string {
  const warning = 'This run used `--quick`, `--source` or `--profile`, so its figures are not for quoting.'
  const targets = table(TARGET_HEAD, results.flatMap(targetLines))
  return ['### Targets', (quick || source || profile) && warning, targets, machine()].filter(Boolean).join('\n\n')
}
