import { existsSync, readFileSync } from 'node:fs'
import { type LoadFnOutput, registerHooks, stripTypeScriptTypes } from 'node:module'
import { fileURLToPath } from 'node:url'
import type { Settings } from '../config/settings.ts'
import { libFolder } from '../own-files.ts'
import { sandboxedImports } from './sandboxed-imports.ts'

const OWN_COPIES =
  /^(?:@capstan\/(core(?:\/sqlite|\/testing)?|backtest|openai|anthropic|ollama|mcp|toolkit-[a-z]+)|(zod))$/

/** Lets a user's file be TypeScript, import what the command lends it, and under `--sandbox` reach only the sandbox. */
export function hookImports(settings: Settings): void {
  const redirect = settings.mode === 'sandbox' ? sandboxedImports(settings) : undefined
  registerHooks({
    resolve(specifier, context, next) {
      try {
        return next(specifier, context)
      } catch (error) {
        const url = otherMeaning(specifier, context.parentURL)
        if (!url) throw error
        return { url, shortCircuit: true }
      }
    },
    load: (url, context, next) => loadTypeScript(url) ?? next(url, context),
  })
  if (redirect) registerHooks({ resolve: redirect })
}

/** What else an import that was not found could mean: a TypeScript file beside it, or the command's copy of a package. */
function otherMeaning(specifier: string, parentURL: string | undefined): string | undefined {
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
function loadTypeScript(url: string): LoadFnOutput | undefined {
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
