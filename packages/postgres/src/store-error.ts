import { CapstanError } from '@capstan/core'

const advice = {
  STORE_AUTH: ['refused the login', 'Check the user, the password and pg_hba.conf.'],
  STORE_CANNOT_OPEN: ['cannot be used', 'Check the database name and the TLS settings. The database must exist.'],
  STORE_FAILED: ['refused an operation', 'The operation changed nothing.'],
  STORE_FULL: ['is out of disk space', 'Free some space. All that was committed is whole.'],
  STORE_NOT_A_STORE: ['has other tables in that schema', 'They were left untouched. Choose another schema.'],
  STORE_READ_ONLY: ['refused access', 'Connect to the primary, as a user with rights on the schema.'],
  STORE_UNAVAILABLE: ['cannot be reached', 'Check the host and port, and that the server is up.'],
} as const

// By SQLSTATE, or by the driver's message where there is none.
const kinds: [RegExp, keyof typeof advice][] = [
  [/^28|SASL/, 'STORE_AUTH'],
  [/^3D000|CERT|SSL|TLS|UNABLE_TO_VERIFY|^ENOENT/, 'STORE_CANNOT_OPEN'],
  [/^53100/, 'STORE_FULL'],
  [/^42P07|^42723/, 'STORE_NOT_A_STORE'],
  [/^25006|^42501/, 'STORE_READ_ONLY'],
  [/^08|^57|^53300|^40|^55P03/, 'STORE_UNAVAILABLE'],
]

/** Whatever the driver threw, as an error that names the server and the next step. */
export function toStoreError(cause: unknown, label: string): CapstanError {
  if (cause instanceof CapstanError) return cause
  const { code: state, message, severity } = cause as { code?: string; message?: string; severity?: string }
  const fromServer = severity !== undefined
  const code =
    kinds.find(([pattern]) => pattern.test(state ?? message ?? ''))?.[1] ??
    (fromServer ? 'STORE_FAILED' : 'STORE_UNAVAILABLE')
  const [problem, hint] = advice[code]
  const retryable = code === 'STORE_UNAVAILABLE' || code === 'STORE_FULL'
  // No cause is kept: the driver hangs its client, with the password, on some errors.
  return new CapstanError(code, `${label} ${problem} (${message || state}).`, { hint, retryable })
}
