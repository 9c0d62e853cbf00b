import { hostname } from 'node:os'
import { programOf } from '../../graph/program.ts'
import { randomHex } from '../../journal/names.ts'
import { iso } from '../../journal/view.ts'
import { readSlot, replacing } from '../../store/slot.ts'
import { isDriven, type Lease, takeLease } from '../../task/lease.ts'
import { WORKERS, type WorkerInfo } from '../../task/workers.ts'
import type { Host } from '../host.ts'

/** Shows other processes that this worker lives, and what it can drive. */
export function createPresence(
  host: Host,
  user: string | undefined,
): { show(): Promise<void>; leave(): Promise<void> } {
  const { services, catalog, ownership } = host
  const { store, leaseMs } = services
  const key = WORKERS + randomHex(16)
  const self = { host: hostname(), pid: process.pid, startedAt: iso(services.clock.now()), project: ownership.project }
  let lease: Lease | undefined

  async function remove({ key: name, owner, forget }: Lease): Promise<void> {
    forget()
    await store.commit({ appends: [], remove: [name], lease: { key: name, owner, release: true } })
  }

  async function removeDead(): Promise<void> {
    for (const other of await store.journals(WORKERS)) {
      const taken = (await isDriven(store, other)) ? undefined : await takeLease(store, other, leaseMs)
      if (taken) await remove(taken)
    }
  }

  return {
    async show() {
      // After an outage of the store, another worker may have taken this one for dead.
      if (!lease || (await store.holder(key)) !== lease.owner) {
        lease?.forget()
        lease = await takeLease(store, key, leaseMs)
      }
      const graphs = catalog.drivable().flatMap((graph) => {
        const versions = [...Object.keys(programOf(graph).migrate ?? {}), graph.version]
        return versions.map((version) => ({ name: graph.name, version }))
      })
      const info: WorkerInfo = { ...self, ...(user !== undefined && { user }), modes: catalog.modesOf(), graphs }
      const slot = await readSlot<WorkerInfo>(store, key)
      if (JSON.stringify(slot.value) !== JSON.stringify(info)) await store.commit(replacing(slot, info))
      await removeDead()
    },
    leave: async () => lease && remove(lease),
  }
}
