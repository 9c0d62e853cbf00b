import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { type BacktestOptions, fillsCsv, reportPage, type SweepRow } from '@capstan/backtest'
import { redact } from '@capstan/core'
import { type BacktestFlags, usage } from '../backtest/backtest-flags.ts'
import { runSweep, trialsOf } from '../backtest/run-sweep.ts'
import { setUp } from '../backtest/set-up.ts'
import type { Subject } from '../backtest/subject.ts'
import { isInPool, serveTrials } from '../backtest/trial-pool.ts'
import { writeWhole } from '../backtest/write-file.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { summaryText, sweepText, walkText } from '../render/backtest.ts'
import { note, print, printJson, warn } from '../terminal/output.ts'
import { progressBar } from '../terminal/progress-bar.ts'

const GENERATED = 'These candles are generated, not history: the result says nothing about any market.'

function checkFlags({ file, candles = [], input, sweep, walkForward, report, fills }: BacktestFlags): void {
  if (walkForward && !sweep) throw usage('--walk-forward needs --sweep.')
  if (sweep && (report ?? fills))
    throw usage('A sweep has no single report or list of fills.', 'Run its best inputs alone, with --input.')
  if (input === '-') throw usage('A backtest does not read its input from stdin.')
  const taken = [file, ...candles, ...candles.map((text) => text.replace(/^.*?=/, ''))].map((path) => resolve(path))
  for (const path of [report, fills].filter((each) => each !== undefined)) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw usage(`${path} is a folder.`, 'Name a file.')
    if (taken.includes(resolve(path))) throw usage(`Writing ${path} would replace another file of this command.`)
    taken.push(resolve(path))
  }
}

async function tryOnce(flags: BacktestFlags, subject: Subject, options: BacktestOptions): Promise<ExitCode> {
  const bar = progressBar('Backtesting')
  const report = await subject.run({ ...options, onProgress: bar.show }).finally(bar.end)
  if (!flags.candles) report.warnings.unshift(GENERATED)
  for (const warning of report.warnings) warn(warning)
  if (flags.fills) await writeWhole(flags.fills, fillsCsv(report.fills))
  if (flags.report) await writeWhole(flags.report, redact(reportPage(report)))
  if (flags.json) printJson(report)
  else print(summaryText(report, Object.keys(options.candles)))
  for (const path of [flags.fills, flags.report]) if (path) note(`Wrote ${path}`)
  return EXIT.done
}

/** The first of each kind of warning that the trials had. Those of one kind differ only in their figures. */
function warningsOf(rows: SweepRow[]): string[] {
  const all = rows.flatMap(({ tuned, heldOut }) => [...tuned.warnings, ...heldOut.warnings])
  const kinds = Map.groupBy(all, (warning) => warning.replace(/[\d\W]|s\b/g, '').slice(0, 20))
  return [...kinds.values()].map((same) => `In ${same.length} of ${rows.length * 2} results: ${same[0]}`)
}

async function tryGrid(flags: BacktestFlags, subject: Subject, options: BacktestOptions): Promise<ExitCode> {
  const rows = await runSweep(flags, subject, options)
  const warnings = [...(flags.candles ? [] : [GENERATED]), ...warningsOf(rows)]
  for (const warning of warnings) warn(warning)
  if (flags.json) printJson({ warnings, rows })
  else print(flags.walkForward ? walkText(rows) : sweepText(rows))
  return EXIT.done
}

/** `capstan backtest`. */
export async function backtestFile(flags: BacktestFlags): Promise<ExitCode> {
  checkFlags(flags)
  const { subject, options } = await setUp(flags)
  if (isInPool()) await serveTrials(trialsOf(subject, options))
  return (flags.sweep ? tryGrid : tryOnce)(flags, subject, options)
}
