import type { LoadHook, ResolveHook } from 'node:module'
import { loadTypeScript, otherMeaning } from '../graph-files/hooks.ts'

// For Node before 22.15, whose module hooks run in a thread of their own.
process.removeAllListeners('warning')

/** Resolves as Node does, and then by {@link otherMeaning}. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context)
  } catch (error) {
    const url = otherMeaning(specifier, context.parentURL, import.meta.url)
    if (!url) throw error
    return { url, shortCircuit: true }
  }
}

/** Loads TypeScript, and leaves the rest to Node. */
export const load: LoadHook = (url, context, next) => loadTypeScript(url) ?? next(url, context)
