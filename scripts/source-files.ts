import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ParseResult, parseSync } from 'oxc-parser'
import { root } from './workspace.mjs'

/** The files that a package or app ships, as absolute paths. */
export function sourceFiles(folder: string): string[] {
  const files = globSync('src/**/*.{ts,tsx}', { cwd: join(root, folder) })
  return files.filter((file) => !/\.test(-d)?\.tsx?$/.test(file)).map((file) => join(root, folder, file))
}

/** Parses a TypeScript file, and throws if it is malformed. */
export function parseFile(file: string): ParseResult {
  const result = parseSync(file, readFileSync(file, 'utf8'))
  if (result.errors.length > 0) throw new Error(`${file}: ${result.errors[0]?.message}`)
  return result
}
