import { posix } from 'node:path'
import type { Tokens } from 'marked'
import { type Page, readPages, table } from './markdown.ts'

/** One code, as one page explains it. */
export interface DocumentedCode {
  code: string
  meaning: string
  advice: string
  /** From docs/. */
  page: string
}

/** Every code in the `## Error codes` tables of docs/, sorted. */
export function documentedCodes(): DocumentedCode[] {
  return readPages()
    .filter(({ path }) => /^docs\/[^/]+$/.test(path) && path !== 'docs/errors.md')
    .flatMap(codesOf)
    .sort((a, b) => Number(a.code > b.code) - Number(a.code < b.code))
}

function codesOf({ path, tokens }: Page): DocumentedCode[] {
  const page = posix.basename(path)
  // A link within its own page must still lead there from the index.
  const moved = (text = ''): string => text.replaceAll('](#', `](${page}#`)
  let inSection = false
  return tokens.flatMap((token) => {
    if (token.type === 'heading' && token.depth <= 2) inSection = token.text === 'Error codes'
    if (!inSection || token.type !== 'table') return []
    return (token as Tokens.Table).rows.flatMap(([codes, meaning, advice]) =>
      (codes?.text.match(/(?<=`)[A-Z][A-Z0-9_]+(?=`)/g) ?? []).map((code) => ({
        code,
        meaning: moved(meaning?.text),
        advice: moved(advice?.text),
        page,
      })),
    )
  })
}

/** The text of docs/errors.md. */
export function errorIndex(): string {
  const rows = documentedCodes().map(({ code, meaning, advice, page }) => [
    `\`${code}\``,
    meaning,
    advice,
    `[${page.replace('.md', '')}](${page}#error-codes)`,
  ])
  return `# Error codes

A thrown \`CapstanError\`, a failed run's \`error\`, and a tool result that is \`error\` or \`denied\` each carry a \`code\`.
Branch on the code, which is stable, and not on the message. A code that several parts raise has a row for each, and
codes that share a row on their own page share its text here.

\`npm run docs\` generates this index from the pages in the last column. Edit those.

${table(['Code', 'Meaning', 'What to do', 'Page'], rows)}
`
}
