import { readFileSync, writeFileSync } from 'node:fs'
import type { Case } from './case.ts'
import type { Result } from './measure.ts'
import { fromRoot } from './process.ts'
import { caseSection, HEADLINE_HEAD, headline, machine, TARGET_HEAD, table, targetLines } from './report.ts'

const [START, END] = ['<!-- figures -->', '<!-- end of figures -->']

/** Puts the figures of these results into the manual and the README. Those of the other cases stay as they are. */
export function writePages(results: Result[], cases: Case[]): void {
  const resultOf = ({ name }: Case) => results.find((result) => result.name === name)

  rewrite('docs/benchmarks.md', (figures) => {
    const [summary = '', ...oldSections] = figures.split(/\n\n(?=### )/)
    const lines: string[][] = []
    const sections: string[] = []
    for (const each of cases) {
      const result = resultOf(each)
      const label = `\`${each.name}\``
      lines.push(...(result ? targetLines(result) : cellsOf(summary).filter((cells) => cells[1] === label)))
      if (each.rowsAreTargets) continue
      sections.push(...(result ? [caseSection(result)] : oldSections.filter((text) => text.includes(`(${label})`))))
    }
    return ['### Targets', table(TARGET_HEAD, lines), machine(), ...sections].join('\n\n')
  })

  rewrite('README.md', (figures) => {
    const lines = cases.flatMap((each) => {
      if (!each.inReadme) return []
      const result = resultOf(each)
      return result ? [headline(result)] : cellsOf(figures).filter(([title]) => title === each.title)
    })
    return table(HEADLINE_HEAD, lines)
  })
}

function rewrite(page: string, change: (figures: string) => string): void {
  const [before, rest = ''] = readFileSync(fromRoot(page), 'utf8').split(START)
  const [figures = '', after] = rest.split(END)
  if (after === undefined) throw new Error(`${page} has lost the comments ${START} and ${END} around its figures.`)
  writeFileSync(fromRoot(page), before + [START, change(figures.trim()), END].join('\n\n') + after)
}

function cellsOf(markdown: string): string[][] {
  const rows = markdown.split('\n').map((line) => line.split('|').slice(1, -1))
  return rows.map((cells) => cells.map((cell) => cell.trim()))
}
