import { amendRun, loadRun } from '../journal/journal.ts'
import { isOpen } from '../journal/state.ts'
import { settling } from '../ledger/accounting.ts'
import type { StoredEntry } from '../ledger/ledger.ts'
import type { Mode } from '../money/action.ts'
import type { Services } from '../task/services.ts'
import type { Action } from '../tool/tool.ts'
import { lookUp } from './look-up.ts'

/** How stale an open action may be where it only informs, and decides nothing. */
export const TRACK_EVERY_MS = 60_000

/** Looks up a ledger's open actions that were last looked up over `maxAgeMs` ago, and settles those that have ended. */
export async function trackOpen(
  services: Services,
  { user, mode, maxAgeMs, inHand }: { user: string | undefined; mode: Mode; maxAgeMs: number; inHand?: Action },
): Promise<void> {
  const book = services.ledgers(user, mode)
  const now = await services.now()
  const { entries } = await book.read(now)
  const due = entries.filter(
    ({ status, key, at }) => status === 'open' && now - (book.checked.get(key) ?? at) >= maxAgeMs,
  )

  async function track(entry: StoredEntry): Promise<void> {
    book.checked.set(entry.key, now)
    const tool = entry.tool === inHand?.name ? inHand : services.findTool(entry.tool, user)
    const state = tool?.kind === 'action' ? await loadRun(services.store, entry.run) : undefined
    const action = state?.actions.get(entry.key)
    if (!state || !action) return
    const outcome = await lookUp(services, user, tool as Action, action)
    // It was seen once, so "not found" now is the look-up's fault unless it is final. The reservation stays.
    if (outcome.status === 'unknown' || (outcome.status === 'done' && outcome.open)) return
    if (outcome.status === 'not-done' && !outcome.final) return
    await amendRun(services.store, state, async () => {
      const latest = state.actions.get(entry.key)
      return latest && isOpen(latest) ? settling(state, latest, outcome, await services.now()) : undefined
    })
    book.checked.delete(entry.key)
  }

  await Promise.all(due.map((entry) => track(entry).catch(services.onError)))
}
