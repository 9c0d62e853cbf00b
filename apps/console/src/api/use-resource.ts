import { useEffect, useState } from 'preact/hooks'
import { type ApiError, forgetReads, get } from './client.ts'

/** Neither field is set while it first loads. After a failure it has the error, and the last data if there was any. */
export interface Resource<Value> {
  data?: Value
  error?: ApiError
}

const RETRY_MS = 2000
const readers = new Map<() => void, string>()

/** How long to wait between reads, which may depend on what was read. */
type Poll<Value> = number | ((data: Value) => number)

/** Reads what is on screen again, as after a change: everything, or the paths that fit `only`. */
export function refresh(only = /^/): void {
  forgetReads()
  for (const [read, key] of readers) if (only.test(key)) read()
}

/** Keeps a path's JSON up to date: every `pollMs`, on `refresh()`, and soon after a failure. */
export function useResource<Value>(url: string, pollMs: Poll<Value> = 2000): Resource<Value> {
  return useLoader(url, () => get<Value>(url), pollMs)
}

/** As `useResource`, for a reply whose `list` the server gives in pages. It reads them all. */
export function useList<Value extends object>(url: string, list: keyof Value, pollMs = 2000): Resource<Value> {
  async function load(): Promise<Value> {
    let page = await get<Value & { next?: string }>(url)
    let items = page[list] as unknown[]
    while (page.next) {
      page = await get(`${url}${url.includes('?') ? '&' : '?'}cursor=${page.next}`)
      items = items.concat(page[list])
    }
    return { ...page, [list]: items }
  }
  return useLoader(url, load, pollMs)
}

/** As `useResource`, for data that takes more than one request. `key` must change whenever `load` does. */
export function useLoader<Value>(key: string, load: () => Promise<Value>, pollMs: Poll<Value> = 2000): Resource<Value> {
  const [state, setState] = useState<Resource<Value> & { key: string }>()

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    let phase: 'idle' | 'reading' | 'stale' | 'gone' = 'idle'

    async function read(): Promise<void> {
      clearTimeout(timer)
      if (phase !== 'idle') {
        phase = 'stale'
        return
      }
      phase = 'reading'
      const result: Resource<Value> = await load().then(
        (data) => ({ data }),
        (error) => ({ error }),
      )
      const before = phase as string
      if (before === 'gone') return
      phase = 'idle'
      setState((last) => ({ key, data: last?.key === key ? last.data : undefined, ...result }))
      const pause = result.error ? RETRY_MS : typeof pollMs === 'number' ? pollMs : pollMs(result.data as Value)
      timer = setTimeout(read, before === 'stale' ? 0 : pause)
    }

    readers.set(read, key)
    void read()
    return () => {
      phase = 'gone'
      readers.delete(read)
      clearTimeout(timer)
    }
  }, [key])

  return state?.key === key ? state : {}
}
