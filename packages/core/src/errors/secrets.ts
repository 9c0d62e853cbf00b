interface Secrets {
  values: Set<string>
  pattern: RegExp | undefined
}

const MIN_SECRET_CHARS = 8
// Shared through a global symbol, so that every copy of this package in a process hides the same values.
const slot = Symbol.for('capstan.secrets')
const holder = globalThis as { [slot]?: Secrets }

/**
 * Hides a value in every error, tool result and trace of this process from now on. Toolkits and models call it with the
 * keys they are given. Values under 8 characters are ignored, as hiding them would mangle ordinary text.
 *
 * @example
 * registerSecret(process.env.ACME_API_KEY)
 */
export function registerSecret(value: string | undefined): void {
  if (value === undefined || value.length < MIN_SECRET_CHARS) return
  holder[slot] ??= { values: new Set(), pattern: undefined }
  const secrets = holder[slot]
  if (secrets.values.has(value)) return
  secrets.values.add(value).add(encodeURIComponent(value.toWellFormed()))
  secrets.pattern = undefined
}

export const hasSecrets = (): boolean => holder[slot] !== undefined

/**
 * The text with every registered secret replaced by `[redacted]`.
 *
 * @internal
 */
export function redact(text: string): string {
  const secrets = holder[slot]
  if (secrets === undefined || text.length < MIN_SECRET_CHARS) return text
  secrets.pattern ??= new RegExp(
    [...secrets.values]
      .sort((a, b) => b.length - a.length)
      .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      .join('|'),
    'g',
  )
  return text.replace(secrets.pattern, '[redacted]')
}
