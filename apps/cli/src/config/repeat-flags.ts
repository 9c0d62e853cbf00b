import { resolve } from 'node:path'
import { isUrl } from './location.ts'
import type { Settings } from './settings.ts'

/** The flags that give another process, started in any folder, the same store, settings and models. */
export function repeatFlags({ flags, configPath, store, env }: Settings): string[] {
  const values = {
    '--config': configPath,
    '--store':
      (flags.store ?? (flags.sandbox ? undefined : env.CAPSTAN_STORE)) &&
      (isUrl(store) ? withoutPassword(store) : store),
    '--mcp-config': flags.mcpConfig && resolve(flags.mcpConfig),
    '--user': flags.user,
    '--mode': flags.mode,
    '--provider': flags.provider,
    '--model': flags.model,
    '--local-model': flags.localModel,
  }
  return [
    ...(flags.sandbox ? ['--sandbox'] : []),
    ...Object.entries(values).flatMap(([flag, value]) => (value ? [flag, value] : [])),
    ...(flags.fallback ? ['--fallback', ...flags.fallback] : []),
  ]
}

/** {@link repeatFlags} as the end of a shell command, with a space before each. */
export function flagText(settings: Settings): string {
  return repeatFlags(settings)
    .map((word) => ` ${shellWord(word)}`)
    .join('')
}

/** A word that a shell reads back as it is. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** A database URL that is safe to show. */
export function withoutPassword(url: string): string {
  return url.replace(/^([^/]*\/\/[^:/]*):.*@/, '$1@').replace(/([?&]password=)[^&]*/i, '$1')
}
