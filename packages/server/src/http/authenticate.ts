import { createHash, timingSafeEqual } from 'node:crypto'
import { CapstanError, registerSecret } from '@capstan/core'

/**
 * Who is calling: a user's name, or the operator, who sees and answers for everyone. The operator has to be spelled
 * out, so that a look-up that finds no user can never grant everything.
 */
type Caller = string | { operator: true }

/** Maps a request to its caller. Anything but a caller is a 401. It should not read the request's body. */
export type Authenticate = (request: Request) => Caller | undefined | null | Promise<Caller | undefined | null>

const TOKEN = /^[\w.~+/=-]{16,}$/

/**
 * Accepts `Authorization: Bearer <token>`. One token stands for the operator; an object maps each user's name to that
 * user's token. Tokens have at least 16 characters, and are registered as secrets.
 *
 * @example
 * await serve(runtime, { authenticate: bearerToken({ ann: process.env.ANN_TOKEN ?? '' }) })
 */
export function bearerToken(tokens: string | Readonly<Record<string, string>>): Authenticate {
  const callers: [Caller, string][] =
    typeof tokens === 'object' ? Object.entries(tokens) : [[{ operator: true }, tokens]]
  if (!callers.every(([, token]) => typeof token === 'string' && TOKEN.test(token))) {
    throw new CapstanError('INVALID_OPTION', 'A bearer token is missing, too short or holds an unusual character.', {
      hint: 'Use 16 or more letters, digits and `-._~+/=`, as from `openssl rand -hex 24`.',
    })
  }
  if (new Set(callers.map(([, token]) => token)).size < callers.length) {
    throw new CapstanError('INVALID_OPTION', 'Two users have the same bearer token.', { hint: 'Give each their own.' })
  }
  for (const [, token] of callers) registerSecret(token)
  const known = callers.map(([caller, token]) => ({ caller, hash: sha256(token) }))

  return (request) => {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1]
    if (token === undefined) return undefined
    const given = sha256(token)
    return known.find(({ hash }) => timingSafeEqual(hash, given))?.caller
  }
}

/** The runtime's `user` option for what `authenticate` returned, or undefined if that is not a caller. */
export function toUserOption(caller: unknown): { user: string | undefined } | undefined {
  if (typeof caller === 'string') return caller === '' ? undefined : { user: caller }
  return (caller as { operator?: unknown } | null | undefined)?.operator === true ? { user: undefined } : undefined
}

function sha256(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
