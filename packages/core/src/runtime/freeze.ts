import { review } from '../action/measure.ts'
import { planOf } from '../action/prepare.ts'
import { isRestingEntry } from '../action/standing.ts'
import { TRACK_EVERY_MS, trackOpen } from '../action/track.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { redact } from '../errors/secrets.ts'
import { loadRun } from '../journal/journal.ts'
import { checkName } from '../journal/names.ts'
import { isNamed, type StoredEntry } from '../ledger/entry.ts'
import { FREEZES, type Freeze, freezeOf, freezing } from '../ledger/freezes.ts'
import { type Book, listLedgers } from '../ledger/ledger.ts'
import { MODES, type Mode } from '../money/action.ts'
import { refuseSealed } from '../store/seal.ts'
import { directCall } from './direct-call.ts'
import type { Host } from './host.ts'
import { checkMode } from './positions.ts'

const MAX_REASON_CHARS = 500

interface Whose {
  user?: string
  mode?: Mode
}

function checkWhose({ user, mode }: Whose): void {
  checkName('user', user)
  if (mode !== undefined) checkMode(mode)
}

async function booksOf({ services }: Host, { user, mode }: Whose): Promise<Book[]> {
  const all = await listLedgers(services.store, user)
  return all.filter((each) => each.mode === (mode ?? each.mode)).map((each) => services.ledgers(each.user, each.mode))
}

export async function listFreezes({ services }: Host, options: Whose = {}): Promise<Freeze[]> {
  checkOptions(options, ['user', 'mode'], { of: 'freezes' })
  checkWhose(options)
  const { user, mode } = options
  const { standing } = await services.freezes()
  const theirs = standing.filter((each) => user === undefined || each.everyone || each.user === user)
  return structuredClone(theirs.filter(({ modes }) => mode === undefined || modes.includes(mode)))
}

export async function freeze(
  host: Host,
  options: Whose & { reason?: string } = {},
): Promise<{ cancelled: string[]; resting: string[] }> {
  const { services } = host
  checkOptions(options, ['reason', 'user', 'mode'], { of: 'freeze' })
  checkWhose(options)
  await refuseSealed(services.store)
  const { user, mode } = options
  const words = redact(String(options.reason ?? ''))
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, MAX_REASON_CHARS)
    .toWellFormed()
  const reason = (words || 'A person froze it').replace(/(?<![.!?])$/, '.')
  // The freeze is stored first, so nothing that fails after it leaves trading on.
  const event = { type: 'frozen', everyone: user === undefined, user, mode, reason, at: await services.now() } as const
  const isNews = !(await listFreezes(host, { user, mode })).some(
    (each) =>
      each.user === user && each.reason === reason && (mode !== undefined || each.modes.length === MODES.length),
  )
  const appends = freezing(event).filter(({ journal }) => isNews || journal === FREEZES)
  await services.store.commit({ appends, sync: true })

  const result = { cancelled: [] as string[], resting: [] as string[] }
  for (const book of await booksOf(host, { user, mode })) {
    const before = await cancelEntries(host, book)
    const { live } = (await book.read(await services.now())).window
    for (const { key, summary } of before) result[live.has(key) ? 'resting' : 'cancelled'].push(summary)
  }
  return result
}

export async function unfreeze(host: Host, options: Whose = {}): Promise<void> {
  const { services } = host
  checkOptions(options, ['user', 'mode'], { of: 'unfreeze' })
  await refuseSealed(services.store)
  const { user, mode } = options
  const standing = await listFreezes(host, options)
  if (user !== undefined && standing.some(({ everyone }) => everyone)) {
    throw new CapstanError('FROZEN', 'Trading is frozen for everyone.', { hint: 'Only the operator can unfreeze it.' })
  }
  if (!standing.some((each) => each.user === user)) return
  const everyone = standing.some((each) => each.everyone)
  const event = { type: 'unfrozen', everyone, user, mode, at: await services.now() } as const
  await services.store.commit({ appends: freezing(event), sync: true })
  // The new peak is the profit of this moment.
  for (const book of await booksOf(host, options)) await review(services, book).catch(services.onError)
}

/** A worker's round: records fills, measures the limits on loss, and cancels what a freeze has left resting. */
export async function watchRisk(host: Host, user: string | undefined): Promise<void> {
  const { services } = host
  async function watch(book: Book): Promise<void> {
    const hasNews = await trackOpen(services, book, { maxAgeMs: TRACK_EVERY_MS / 2 })
    const { held } = (await book.read(await services.now())).positions
    if (hasNews || [...held.values()].some(({ amount }) => amount !== '0'))
      await review(services, book).catch(services.onError)
    await cancelEntries(host, book)
  }
  for (const book of await booksOf(host, { user })) await watch(book).catch(services.onError)
}

/** Tries to cancel a frozen ledger's resting entries. Gives those that were resting. */
async function cancelEntries(host: Host, book: Book): Promise<StoredEntry[]> {
  const { services } = host
  const { user, mode } = book
  const frozen = freezeOf(await services.freezes(), user, mode)
  if (!frozen) return []
  await trackOpen(services, book, { maxAgeMs: 0, only: isRestingEntry })
  const now = await services.now()
  const live = [...(await book.read(now)).window.live.values()]
  const since = Date.parse(frozen.time)
  // All workers make the same call, and try again after pauses that double.
  const attempt = Math.floor(Math.log2(Math.max(0, now - since) / TRACK_EVERY_MS + 1))

  async function cancel(entry: StoredEntry): Promise<void> {
    const tool = services.findTool(entry.tool, user, mode)
    if (tool?.kind !== 'action' || !tool.cancel || live.some(({ replaces }) => isNamed(entry, replaces))) return
    const action = (await loadRun(services.store, entry.run))?.actions.get(entry.key)
    if (action?.ending?.status !== 'done') return
    const call = tool.cancel(planOf(action.prepared), action.ending.output)
    await directCall(host, call.tool, call.args, { user, id: `freeze-${since}-${entry.key.slice(0, 12)}-${attempt}` })
  }

  const resting = live.filter(isRestingEntry)
  for (const entry of resting) await cancel(entry).catch(services.onError)
  return resting
}
