import type { Freeze, Notice, Status } from '@capstan/core'
import { useRef } from 'preact/hooks'
import { get, path } from './client.ts'
import { type Resource, refresh, useLoader } from './use-resource.ts'

/** The reply of `GET /status`. */
export interface ServerStatus extends Omit<Status, 'workers' | 'elsewhere'> {
  workers: { startedAt: string; host?: string; pid?: number }[]
  elsewhere: { project: string; runs: number }[]
  stuckCount: number
  requestCount: number
  freezes: Freeze[]
}

/** The pause between reads of what is costly for the server, and is also read whenever a notice comes. */
export const SLOW_POLL_MS = 20_000

const KEPT = 100

/** The latest notices, oldest first. Only new ones are fetched, and they prompt a read of what they may have changed. */
export function useNotices(): Resource<Notice[]> {
  const kept = useRef<Notice[]>(undefined)
  async function load(): Promise<Notice[]> {
    const after = kept.current && (kept.current.at(-1)?.seq ?? 0)
    const { notices } = await get<{ notices: Notice[] }>(path(['notices'], { after, limit: KEPT }))
    if (kept.current && notices.length === 0) return kept.current
    if (kept.current) refresh(/^(status|requests|spending|runs\/)/)
    kept.current = [...(kept.current ?? []), ...notices].slice(-KEPT)
    return kept.current
  }
  return useLoader('notices', load, 1500)
}
