import { CapstanError } from '../errors/capstan-error.ts'

// The names of journals. The user's part is escaped, so no id of one user can name another user's journal.
const scoped = (kind: string, user: string | undefined): string => `${kind}/${encodeURIComponent(user ?? '')}/`

export const runKey = (id: string, user: string | undefined): string => scoped('run', user) + id
export const threadKey = (thread: string, user: string | undefined): string => scoped('thread', user) + thread
export const ledgerKey = (mode: string, user: string | undefined): string => scoped('ledger', user) + mode
/** Written when a run that acted is pruned. */
export const usedKey = (run: string): string => `used/${run}`
export const overdueKey = (run: string): string => `overdue/${run}`
export const requestKey = (id: string): string => `request/${id}`
/** Marks a message's id as used. With an empty `id`, it is the prefix of all of a run's marks. */
export const messageKey = (run: string, id: string): string => `message/${encodeURIComponent(run)}/${id}`
export const toolkitKey = (name: string): string => `toolkit/${name}`

export const isName = (name: unknown): boolean => typeof name === 'string' && /^[^\p{Cc}\p{Cs}]{1,200}$/u.test(name)

/** Refuses an id, thread or user that no store could hold. */
export function checkName(what: string, name: string | undefined): void {
  if (name === undefined || isName(name)) return
  throw new CapstanError(
    'INVALID_INPUT',
    `The ${what} must be text of 1 to 200 characters, with no control characters.`,
  )
}

const entropy = Buffer.alloc(1024)
let drawn = entropy.length

/** Random hex digits. Bytes are fetched ahead, as a call for a few costs as much as one for many. */
export function randomHex(digits: number): string {
  if (drawn + digits / 2 > entropy.length) {
    crypto.getRandomValues(entropy)
    drawn = 0
  }
  drawn += digits / 2
  return entropy.toString('hex', drawn - digits / 2, drawn)
}
