const WIDTH = 30
const REDRAW_MS = 100

/** A bar on stderr, where that is a terminal. `end` wipes it. */
export function progressBar(label: string): { show(share: number): void; end(): void } {
  const { stderr } = process
  let drawnAt = 0
  return {
    show(share) {
      if (!stderr.isTTY || Date.now() - drawnAt < REDRAW_MS) return
      drawnAt = Date.now()
      const done = Math.min(Math.max(share, 0), 1)
      stderr.write(`\r${label} ${'█'.repeat(Math.round(done * WIDTH)).padEnd(WIDTH, '░')} ${Math.floor(done * 100)}%`)
    },
    end() {
      if (drawnAt > 0) stderr.write('\r\x1b[K')
    },
  }
}
