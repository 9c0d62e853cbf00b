import { toErrorInfo } from '../errors/capstan-error.ts'

const QUIET_MS = 90_000

/** Passes on each different error, and a repeated one only when it had stopped coming for a while. */
export function createReporter(onError: (error: unknown) => void): (error: unknown) => void {
  const lastSeen = new Map<string, number>()
  return (error) => {
    const now = performance.now()
    for (const [message, at] of lastSeen) if (at < now - QUIET_MS) lastSeen.delete(message)
    const { message } = toErrorInfo(error)
    const isNews = !lastSeen.has(message)
    lastSeen.set(message, now)
    if (isNews) onError(error)
  }
}
