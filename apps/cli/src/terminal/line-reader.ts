import { createInterface } from 'node:readline'
import { CapstanError } from '@capstan/core'

const MAX_UNREAD_BYTES = 16 * 2 ** 20

/** Reads lines from the person, or from a pipe. */
export interface LineReader {
  /** The next line. Undefined at the end of input, or when `signal` aborts. */
  read(prompt: string, signal?: AbortSignal): Promise<string | undefined>
  /** As `read`, for a decision: what was typed before the prompt was shown cannot answer it. */
  decide(prompt: string, signal?: AbortSignal): Promise<string | undefined>
  /** Drops what has been typed on the line. Returns whether there was anything. */
  clear(): boolean
  close(): void
}

/** Starts reading stdin. Prompts go to stderr, and Ctrl-C reaches the process as a SIGINT event. */
export function lineReader(history: string[] = []): LineReader {
  const terminal = Boolean(process.stdin.isTTY && process.stderr.isTTY)
  const lines = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal,
    history,
    historySize: 500,
    prompt: '',
  })
  const ahead: string[] = []
  let waiting: ((line: string | undefined) => void) | undefined
  let closed = false
  let unread = 0
  const count = (chunk: Buffer): void => {
    unread += chunk.length
    if (unread > MAX_UNREAD_BYTES) lines.close()
  }
  process.stdin.on('data', count)
  lines.on('line', (line) => (waiting ? waiting(line) : ahead.push(line)))
  lines.on('SIGINT', () => process.emit('SIGINT', 'SIGINT'))
  lines.on('close', () => {
    closed = true
    process.stdin.off('data', count)
    waiting?.(undefined)
  })

  function clear(): boolean {
    if (!terminal || closed || lines.line === '') return false
    lines.write(null, { ctrl: true, name: 'e' })
    lines.write(null, { ctrl: true, name: 'u' })
    return true
  }

  function fresh(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    if (closed || signal?.aborted) return Promise.resolve(undefined)
    return new Promise((resolve) => {
      const abort = (): void => {
        clear()
        waiting?.(undefined)
      }
      signal?.addEventListener('abort', abort)
      waiting = (line) => {
        waiting = undefined
        signal?.removeEventListener('abort', abort)
        lines.setPrompt('')
        if (terminal && line === undefined) process.stderr.write('\n')
        resolve(line)
      }
      lines.setPrompt(prompt)
      if (terminal) lines.prompt(true)
    })
  }

  async function read(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    const early = ahead.shift()
    if (early !== undefined && terminal) process.stderr.write(`${prompt}${early}\n`)
    const line = early ?? (await fresh(prompt, signal))
    if (unread > MAX_UNREAD_BYTES) {
      throw new CapstanError('FILE_UNREADABLE', 'Cannot read stdin: more than the limit of 16 MB came at once.')
    }
    unread -= Buffer.byteLength(line ?? '')
    return line
  }

  return {
    read,
    async decide(prompt, signal) {
      if (!terminal) return read(prompt, signal)
      // Keys pressed before this reader existed are still on their way from the terminal.
      await new Promise((resolve) => setTimeout(resolve, 50))
      clear()
      ahead.length = 0
      const line = await fresh(prompt, signal)
      // An answer is not something to bring back with the up arrow.
      if (line && history[0] === line) history.shift()
      return line
    },
    clear,
    close: () => lines.close(),
  }
}
