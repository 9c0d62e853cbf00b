import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { TimedEntry } from '../journal/event.ts'
import { listeners } from '../journal/inbox.ts'
import type { Change } from '../journal/journal.ts'
import { checkName, messageKey, randomHex } from '../journal/names.ts'
import { checkStaleAt } from '../journal/staleness.ts'
import type { RunState } from '../journal/state.ts'
import type { Schema } from '../tool/schema.ts'
import { validate } from '../tool/validate.ts'
import { encode } from '../value/codec.ts'
import { copyOutput, copyValue } from '../value/copy.ts'
import { type Host, locate } from './host.ts'
import { refuseBarred } from './ownership.ts'
import type { SendOptions } from './runtime.ts'
import { goOn, refuseEnded, tell } from './tell.ts'

const MAX_UNREAD = 1000
const MAX_MESSAGE_CHARS = 64 * 1024

/** Leaves a message for a run, and wakes the run if it is listening. */
export async function send(
  host: Host,
  id: string,
  message: { name: string; data: unknown },
  options: SendOptions = {},
): Promise<RunState> {
  const { store, clock } = host.services
  checkOptions(options, ['id', 'user', 'wait', 'staleAt'], { of: 'runtime.send' })
  const { name } = message
  checkName("message's name", name ?? '')
  checkName("message's id", options.id)
  const { staleAt } = options
  checkStaleAt(staleAt)
  const data = storable(message.data ?? null)
  const state = await host.supervisor.load(await locate(host, id, options.user))
  refuseBarred(host.ownership, state)
  const mark = options.id === undefined ? undefined : messageKey(state.key, options.id)

  async function decide(): Promise<Change | undefined> {
    if (mark && (await store.read(mark, { limit: 1 })).entries.length > 0) return undefined
    refuseEnded(state)
    await refuseUnreadable(state, name, data)
    const isHeard = state.phase !== 'waiting' || listeners(state, name).length > 0
    const letter = {
      key: randomHex(16),
      name,
      data,
      path: '',
      at: clock.now(),
      ...(staleAt !== undefined && { staleAt }),
    }
    const entry: TimedEntry = { type: 'message.sent', ...letter, ...(!isHeard && { quiet: true }) }
    return { entries: [entry], appends: mark ? [{ journal: mark, at: 0, entries: ['1'] }] : [], sync: true }
  }

  const wasAsleep = state.phase === 'waiting'
  await tell(host, state, decide)
  // A run that was busy may never rest, so only one that this message woke is waited for.
  return state.phase === 'running' ? goOn(host, state, wasAsleep && options.wait !== false) : state
}

function storable(given: unknown): unknown {
  const data = copyValue(given, 'The message')
  if (encode(data).length <= MAX_MESSAGE_CHARS) return copyOutput(data, 'The message')
  throw new CapstanError('INVALID_MESSAGE', 'The message is past the limit of 64 KiB.', {
    hint: 'Keep large data elsewhere and send a reference to it.',
  })
}

async function refuseUnreadable(state: RunState, name: string, data: unknown): Promise<void> {
  const { id } = state.header
  if (state.inbox.length >= MAX_UNREAD) {
    throw new CapstanError('INBOX_FULL', `Run ${id} has ${MAX_UNREAD} unread messages, so this one was not kept.`, {
      hint: `The oldest is "${state.inbox[0]?.name}". Check that the run receives that name, and has a worker.`,
    })
  }
  const schemas = listeners(state, name).map(({ args }) => (args as { schema?: Schema }).schema ?? {})
  const [first, ...others] = await Promise.all(schemas.map((schema) => validate(schema, data)))
  if (!first || first.ok || others.some(({ ok }) => ok)) return
  throw new CapstanError('INVALID_MESSAGE', `Run ${id} cannot take this "${name}". ${first.message}`, {
    hint: 'It was not kept. Mend it and send it again.',
  })
}
