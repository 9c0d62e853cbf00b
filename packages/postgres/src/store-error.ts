import { CapstanError } from '@capstan/core'

const advice = {
  STORE_AUTH: ['refused the login', 'Check the user, the password and pg_hba.conf.'],
  STORE_CANNOT_OPEN: [
    'cannot be used',
    'Check that the database exists, and the TLS settings: ?sslrootcert=FILE trusts a private authority, and ?sslmode=disable allows plain text.',
  ],
  STORE_FAILED: ['refused an operation', 'The operation changed nothing.'],
  STORE_FULL: ['is out of disk space', 'Free some space. All that was committed is whole.'],
  STORE_NOT_A_STORE: ['has other tables in that schema', 'They were left untouched. Choose another schema.'],
  STORE_READ_ONLY: ['refused access', 'Connect to the primary, as a user with rights on the schema.'],
  STORE_UNAVAILABLE: ['cannot be reached', 'Check the host and port, and that the server is up.'],
} as const

// By SQLSTATE, or by the message where there is none, or only the one that PgBouncer gives to all its errors.
const kinds: [RegExp, keyof typeof advice][] = [
  [/^28|SASL|authentication failed|no such user/, 'STORE_AUTH'],
  [/^3D000|no such database|CERT|SSL|TLS|UNABLE_TO_VERIFY|^ENOENT/, 'STORE_CANNOT_OPEN'],
  [/^53100/, 'STORE_FULL'],
  [/^42P07|^42723/, 'STORE_NOT_A_STORE'],
  [/^25006|^42501/, 'STORE_READ_ONLY'],
  [/^08|^57|^53300|^40|^55P03/, 'STORE_UNAVAILABLE'],
]

/** Whatever the driver threw, as an error that names the server and the next step. */
export function toStoreError(cause: unknown, label: string): CapstanError {
  if (cause instanceof CapstanError) return cause
  const { code: state, message, severity, syscall } = cause as Record<string, string | undefined>
  // A Unix socket's file is gone while its server restarts.
  const sign = syscall === 'connect' ? '' : state === '08P01' ? `${state} ${message}` : (state ?? message ?? '')
  const fromServer = severity !== undefined
  const code = kinds.find(([pattern]) => pattern.test(sign))?.[1] ?? (fromServer ? 'STORE_FAILED' : 'STORE_UNAVAILABLE')
  const [problem, hint] = advice[code]
  const retryable = code === 'STORE_UNAVAILABLE' || code === 'STORE_FULL'
  // No cause is kept: the driver hangs its client, with the password, on some errors.
  return new CapstanError(code, `${label} ${problem} (${message || state}).`, { hint, retryable })
}
