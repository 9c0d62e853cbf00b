import { readFileSync, writeFileSync } from 'node:fs'
import type { Result } from './measure.ts'
import { fromRoot } from './process.ts'
import { caseSection, machine, TARGET_HEAD, table, targetLines } from './report.ts'

const PAGE = fromRoot('docs/benchmarks.md')
const [START, END] = ['<!-- figures -->', '<!-- end of figures -->']

/** Puts the figures of these cases into the manual. Those of the other cases in `names` stay as they are. */
export function writePage(results: Result[], names: string[]): void {
  const [before, rest = ''] = readFileSync(PAGE, 'utf8').split(START)
  const [figures = '', after] = rest.split(END)
  if (after === undefined) throw new Error('docs/benchmarks.md has lost the two comments that mark its figures.')
  const [summary = '', ...oldSections] = figures.trim().split(/\n\n(?=### )/)
  const oldLines = summary.split('\n').map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )

  const lines: string[][] = []
  const sections: string[] = []
  for (const name of names) {
    const result = results.find((each) => each.name === name)
    const label = `\`${name}\``
    lines.push(...(result ? targetLines(result) : oldLines.filter((cells) => cells[1] === label)))
    sections.push(...(result ? [caseSection(result)] : oldSections.filter((text) => text.includes(`(${label})`))))
  }
  const parts = [START, '### Targets', table(TARGET_HEAD, lines), machine(), ...sections, END]
  writeFileSync(PAGE, before + parts.join('\n\n') + after)
}
