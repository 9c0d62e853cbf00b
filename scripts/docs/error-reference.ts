import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { GENERATED, table } from './markdown.ts'

/** By area and then by code: what it means, and what to do. */
export function errorCodes(): Record<string, Record<string, [meaning: string, advice: string]>> {
  return parse(readFileSync(new URL('error-codes.yaml', import.meta.url), 'utf8'))
}

/** The page of every error code. */
export function errorReference(): string {
  const sections = Object.entries(errorCodes()).map(([area, codes]) => {
    const rows = Object.entries(codes).map(([code, texts]) => [`\`${code}\``, ...texts])
    return `## ${area}\n\n${table(['Code', 'Meaning', 'What to do'], rows)}`
  })
  return `# Error codes

${GENERATED} A thrown \`CapstanError\`, a failed run's \`error\`, and a tool result that is \`error\` or \`denied\` each
carry a \`code\`. Branch on the code, which is stable, and not on the message.

${sections.join('\n\n')}
`
}
