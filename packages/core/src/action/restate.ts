import { withEarlierActions } from '../journal/earlier-actions.ts'
import { loadRun } from '../journal/journal.ts'
import { raising } from '../journal/notice.ts'
import type { ActionState } from '../journal/state.ts'
import { isSpendList } from '../ledger/accounting.ts'
import type { StoredEntry } from '../ledger/entry.ts'
import { describeGap } from '../ledger/holdings.ts'
import type { Book } from '../ledger/ledger.ts'
import type { Services } from '../task/services.ts'
import type { Action } from '../tool/tool.ts'
import { encode } from '../value/codec.ts'
import { planOf } from './prepare.ts'

/** Gives positions to actions that were stored with no purpose, from what their runs recorded. Each is done once. */
export async function restate(services: Services, book: Book): Promise<void> {
  const { user, mode } = book
  const at = await services.now()
  const { positions, length } = await book.read(at)
  const due = [...positions.unstated.values()].flatMap((entry) => {
    const tool = services.findTool(entry.tool, user, entry.scope.mode)
    return tool?.kind === 'action' ? { entry, tool } : []
  })
  if (due.length === 0) return

  const restated = new Map<string, StoredEntry>()
  for (const [run, group] of Map.groupBy(due, ({ entry }) => entry.run)) {
    const latest = await loadRun(services.store, run)
    const state = latest && (await withEarlierActions(services.store, latest))
    for (const { entry, tool } of group)
      restated.set(entry.key, withPurpose(entry, tool, state?.actions.get(entry.key)))
  }
  const entries = due.map(({ entry }) => restated.get(entry.key) as StoredEntry)
  const lost = entries.filter(({ untraceable }) => untraceable).length
  const notices = lost > 0 ? [raising({ type: 'position.partial', summary: describeGap(lost), at, user, mode })] : []
  const appends = [{ journal: book.key, at: length, entries: entries.map(encode) }, ...notices]
  if ((await services.store.commit({ appends, sync: true })) !== 'ok') await restate(services, book)
}

function withPurpose(entry: StoredEntry, tool: Action, action: ActionState | undefined): StoredEntry {
  const stated = { ...entry, identity: entry.fingerprint }
  if (!tool.restate) return stated
  // A transfer that is not traced leaves a position too large, which its balance will show.
  const untraced: StoredEntry = entry.recipient ? stated : { ...stated, untraceable: true }
  if (action?.ending?.status !== 'done') return untraced
  try {
    const { purpose, received } = tool.restate(planOf(action.prepared), action.ending.output) ?? {}
    return { ...stated, purpose, spent: entry.spend, ...(isSpendList(received) && { received }) }
  } catch {
    // A person who settled it may have given any output.
    return untraced
  }
}
