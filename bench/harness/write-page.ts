import { readFileSync, writeFileSync } from 'node:fs'
import type { Case } from './case.ts'
import type { Result } from './measure.ts'
import { fromRoot } from './process.ts'
import {
  COMPARISON_HEAD,
  caseSection,
  comparison,
  HEADLINE_HEAD,
  headline,
  machine,
  TARGET_HEAD,
  table,
  targetLines,
} from './report.ts'

const [START, END] = ['<!-- figures -->', '<!-- end of figures -->']

/** Puts the figures of these results into the pages that quote them. Those of the other cases stay as they are. */
export function writePages(results: Result[], cases: Case[]): void {
  /** For each case, what its result gives, or else what the page held for it. */
  const merge = <Part>(chosen: Case[], fresh: (result: Result) => Part[], old: (each: Case) => Part[]): Part[] =>
    chosen.flatMap((each) => {
      const result = results.find(({ name }) => name === each.name)
      return result ? fresh(result) : old(each)
    })

  rewrite('bench/results.md', (figures) => {
    const old = ({ name }: Case) => figures.split(/\n\n(?=### )/).filter((text) => text.includes(`(\`${name}\`)`))
    return merge(cases, (result) => [caseSection(result)], old).join('\n\n')
  })

  rewrite('docs/benchmarks.md', (figures) => {
    const old = (column: number) => (each: Case) =>
      cellsOf(figures).filter((cells) => cells[column] === `\`${each.name}\``)
    const races = cases.filter(({ rows }) => rows.some(({ peer }) => peer))
    const compared = merge(races, (result) => [comparison(result)], old(0))
    const targets = merge(cases, targetLines, old(1))
    return [table(TARGET_HEAD, targets), table(COMPARISON_HEAD, compared), machine()].join('\n\n')
  })

  rewrite('README.md', (figures) => {
    const quoted = cases.filter(({ inReadme }) => inReadme)
    const old = (each: Case) => cellsOf(figures).filter(([title]) => title === each.title)
    const lines = merge(quoted, (result) => [headline(result)], old)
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
