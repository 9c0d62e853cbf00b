import { CapstanError, registerSecret } from '@capstan/core'
import type { Pool } from 'pg'

/** Where a store lives. */
export interface Target {
  source: string | Pool
  /** A plain lower-case name, safe to write into SQL between double quotes. */
  schema: string
  /** For messages. It holds no password. */
  label: string
}

/** Checks what `postgresStore` was given, without connecting. */
export function parseTarget(source: string | Pool, schemaOption: string | undefined): Target {
  const isPool = typeof source === 'object' && typeof source?.query === 'function' && 'totalCount' in source
  const url = isPool ? undefined : parseUrl(source)
  const schema = schemaOption ?? url?.searchParams.get('schema') ?? 'capstan'
  if (!/^[a-z_][a-z0-9_]{0,62}$/.test(schema)) {
    throw new CapstanError('STORE_BAD_URL', 'The name of the Postgres schema is not usable.', {
      hint: 'Use up to 63 lower-case letters, digits and underscores, and do not start with a digit.',
    })
  }
  return { source, schema, label: url ? `Postgres at ${url.host}${url.pathname}` : 'Postgres' }
}

// The text is never quoted back: in a malformed URL there is no telling which part is the password.
function parseUrl(text: unknown): URL {
  try {
    const url = new URL(String(text).replace('@/', '@localhost/'))
    const strayed = [url.pathname, url.hash, ...url.searchParams.keys()].some((part) => part.includes('@'))
    if (/^postgres(ql)?:\/\//.test(url.href) && !strayed) {
      registerSecret(decodeURIComponent(url.password))
      registerSecret(url.searchParams.get('password') ?? undefined)
      return url
    }
  } catch {
    // Reported below, without the parser's error, which carries the whole text.
  }
  throw new CapstanError('STORE_BAD_URL', 'postgresStore needs a Postgres URL or a pg Pool.', {
    hint: 'Write postgres://USER:PASSWORD@HOST:5432/DATABASE, with any / ? # % in the password percent-encoded.',
  })
}
