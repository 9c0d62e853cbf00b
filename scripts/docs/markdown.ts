import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { marked, type Token } from 'marked'
import { root } from '../workspace.mjs'

/** A page of the manual. */
export interface Page {
  /** From the root, with forward slashes. */
  path: string
  text: string
  /** Every token, nested ones too, in reading order. */
  tokens: Token[]
}

/** The root's pages, docs/ and every README. */
export function readPages(): Page[] {
  const patterns = ['*.md', 'docs/**/*.md', '{packages,apps}/*/README.md', '{examples,bench}/README.md']
  const paths = globSync(patterns, { cwd: root }).map((path) => path.replaceAll('\\', '/'))
  return paths.sort().map((path) => {
    const text = readFileSync(join(root, path), 'utf8')
    const tokens: Token[] = []
    marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token))
    return { path, text, tokens }
  })
}

/** A Markdown table. Each cell stays on its line and in its column, whatever it holds. */
export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n')
}

/** The first line of every generated page. */
export const GENERATED = 'Generated from the source by `npm run docs`.'

/** Plain text, as Markdown that shows it. */
export function prose(text = ''): string {
  return text.replaceAll('<', '\\<').replaceAll('*', '\\*')
}

/** A block of code. */
export function fenced(language: string, code: string): string {
  return `\`\`\`${language}\n${code}\n\`\`\``
}
