import type { Store } from '../store/store.ts'

/** Someone who follows a run. It is told that something is new, and reads it for itself, so it needs no buffer. */
export interface Viewer {
  /** Whether the journal may have grown since this was last asked. */
  takeDirty(): boolean
  /** Resolves when there is news, when `signal` is aborted, or after `timeoutMs`. */
  next(timeoutMs: number, signal?: AbortSignal): Promise<void>
  stop(): void
}

export interface Viewers {
  follow(key: string): Viewer
  announce(key: string, what: 'entries' | 'delta'): void
  /** Wakes every viewer, as when the runtime closes. */
  wakeAll(): void
}

export function createViewers(store: Store): Viewers {
  const listeners = new Map<string, Set<(what: 'entries' | 'delta') => void>>()
  return {
    announce(key, what) {
      if (listeners.size > 0) for (const listener of listeners.get(key) ?? []) listener(what)
    },
    wakeAll() {
      for (const each of listeners.values()) for (const listener of each) listener('delta')
    },
    follow(key) {
      let dirty = true
      let news = false
      let wake: (() => void) | undefined
      const listener = (what: 'entries' | 'delta'): void => {
        dirty ||= what === 'entries'
        news = true
        wake?.()
      }
      const own = listeners.get(key) ?? new Set()
      listeners.set(key, own.add(listener))
      const unwatch = store.watch(key, () => listener('entries'))
      return {
        takeDirty() {
          const was = dirty
          dirty = false
          return was
        },
        async next(timeoutMs, signal) {
          if (!news && !signal?.aborted) {
            const { promise, resolve } = Promise.withResolvers<void>()
            const timer = setTimeout(listener, timeoutMs, 'entries')
            const onAbort = (): void => resolve()
            wake = resolve
            signal?.addEventListener('abort', onAbort)
            await promise
            signal?.removeEventListener('abort', onAbort)
            clearTimeout(timer)
          }
          news = false
        },
        stop() {
          unwatch()
          own.delete(listener)
          if (own.size === 0 && listeners.get(key) === own) listeners.delete(key)
          wake?.()
        },
      }
    },
  }
}
