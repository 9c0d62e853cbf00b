import { threadKey } from '../journal/names.ts'
import { cancelUnlessActed } from './cancel.ts'
import type { Host } from './host.ts'
import { removeRun } from './prune.ts'

/** Erases a thread. Its words are in the journals of its runs, so those go too, as far as no money depends on them. */
export async function deleteThread(host: Host, thread: string, user: string | undefined): Promise<void> {
  const { store, threads } = host.services
  const rows = (await store.listRuns({ thread, user })).filter((row) => row.user === user)
  for (const { key, status } of rows) {
    const state = status === 'done' ? undefined : await cancelUnlessActed(host, key)
    if (state?.cancelling) await host.supervisor.rest(key)
  }
  await threads.clear(threadKey(thread, user))
  for (const row of rows) await removeRun(host, row)
  await store.commit({ appends: [], sync: true, erase: true })
}
