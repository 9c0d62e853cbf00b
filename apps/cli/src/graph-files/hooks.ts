import { existsSync, readFileSync } from 'node:fs'
import { type LoadFnOutput, stripTypeScriptTypes } from 'node:module'
import { fileURLToPath } from 'node:url'

const OWN_COPIES = /^(?:@capstan\/(core(?:\/sqlite|\/testing)?|openai|anthropic|ollama|mcp|toolkit-[a-z]+)|(zod))$/

/** What else an import that was not found could mean: a TypeScript file beside it, or the command's copy of a package. */
export function otherMeaning(specifier: string, parentURL: string | undefined, libFolder: string): string | undefined {
  if (specifier.startsWith('.') && parentURL?.startsWith('file:')) {
    const stem = specifier.replace(/\.m?js$/, '')
    return ['.ts', '.mts', '/index.ts'].map((end) => new URL(stem + end, parentURL)).find(existsSync)?.href
  }
  const [, ours, zod] = OWN_COPIES.exec(specifier) ?? []
  const name = (ours ?? zod)?.replace('/', '-')
  if (name === undefined) return undefined
  return ['js', 'ts'].map((extension) => new URL(`${name}.${extension}`, libFolder)).find(existsSync)?.href
}

/** A TypeScript file as an ES module, whatever the Node version and the nearest package.json. */
export function loadTypeScript(url: string): LoadFnOutput | undefined {
  if (!/^file:.*\.m?ts$/.test(url)) return undefined
  const text = readFileSync(fileURLToPath(url), 'utf8')
  let source: string
  try {
    source = stripTypeScriptTypes(text)
  } catch {
    // Enums and the like must be rewritten, which moves the lines of a stack trace. So that is the second choice.
    source = stripTypeScriptTypes(text, { mode: 'transform', sourceUrl: url })
  }
  return { format: 'module', source, shortCircuit: true }
}
