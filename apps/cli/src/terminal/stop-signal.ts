import { note } from './output.ts'

/** An abort signal for Ctrl-C and SIGTERM, and the way to stop listening. A second Ctrl-C ends the process at once. */
export function stopSignal(): { signal: AbortSignal; release(): void } {
  const controller = new AbortController()
  const stop = (name: NodeJS.Signals): void => {
    const again = controller.signal.aborted
    controller.abort(name)
    if (!again || name !== 'SIGINT') return
    note('Stopped at once. "capstan worker --once" settles whatever was in flight.', 'yellow')
    process.exit(130)
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  return { signal: controller.signal, release: () => void process.off('SIGINT', stop).off('SIGTERM', stop) }
}

/** Resolves when the signal aborts. */
export function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve())))
}
