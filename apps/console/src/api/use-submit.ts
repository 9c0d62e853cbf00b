import { useRef, useState } from 'preact/hooks'
import { ApiError } from './client.ts'
import { refresh } from './use-resource.ts'

/** Gives the key for a change. Until `done`, the same change gets the same key, so a lost reply cannot make it twice. */
export function useKey(): { keyFor(change: unknown): string; done(): void } {
  const last = useRef<{ text: string; key: string }>(undefined)
  return {
    keyFor(change) {
      const text = JSON.stringify(change)
      if (last.current?.text !== text) last.current = { text, key: crypto.randomUUID() }
      return last.current.key
    },
    done() {
      last.current = undefined
    },
  }
}

/** Runs one change at a time, keeps its error for display, and refreshes the page's data after it. */
export function useSubmit(): { busy: boolean; error?: string; submit(change: () => Promise<unknown>): Promise<void> } {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false })
  const running = useRef(false)

  async function submit(change: () => Promise<unknown>): Promise<void> {
    if (running.current) return
    running.current = true
    setState({ busy: true })
    try {
      await change()
      setState({ busy: false })
    } catch (error) {
      const unclear = error instanceof ApiError && error.status === 0 ? ' It may still have received this.' : ''
      setState({ busy: false, error: (error as Error).message + unclear })
    }
    running.current = false
    refresh()
  }

  return { ...state, submit }
}
