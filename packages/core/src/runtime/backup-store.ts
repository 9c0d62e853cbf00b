import { CapstanError } from '../errors/capstan-error.ts'
import { fixedModeOf } from '../journal/owner.ts'
import { beginCopy, type CopyReport, copyAll, finishCopy } from '../store/copy-store.ts'
import { sealOf } from '../store/seal.ts'
import { replacing } from '../store/slot.ts'
import type { Store } from '../store/store.ts'
import { assign, unfinishedRuns } from './assign.ts'
import { allRecords } from './schedule/record.ts'

/**
 * Copies a store as it stands at one instant into an empty one, while its workers go on. In the copy, each schedule,
 * and each run that might move real money, is held until a person releases it, as the original may have acted since.
 *
 * @example
 * const { held } = await backupStore(sqliteStore('agent.db'), sqliteStore('backup.db'))
 */
export async function backupStore(from: Store, to: Store): Promise<CopyReport & { held: number }> {
  if (!from.snapshot) {
    throw new CapstanError('INVALID_OPTION', 'This store cannot be read at one instant, which a backup needs.', {
      hint: 'Give it a `snapshot` method.',
    })
  }
  await beginCopy(to)
  const { report, seal } = await from.snapshot(async (frozen) => {
    return { report: await copyAll(frozen, to), seal: await sealOf(frozen) }
  })
  let held = 0
  for await (const state of unfinishedRuns(to)) {
    // Until its first action, a graph may hold a live toolkit that its runtime cannot see.
    const mayBeLive = (fixedModeOf(state) ?? 'live') === 'live'
    if (mayBeLive && (await assign(to, state, { held: true }, state.updatedAt))) held++
  }
  for (const slot of await allRecords(to)) {
    if (slot.value) await to.commit(replacing(slot, { ...slot.value, held: true }))
  }
  // A backup is the way out of a store that was moved, but a copy of a part is still a part.
  await finishCopy(to, seal?.kind === 'partial' ? seal : undefined)
  return { ...report, held }
}
