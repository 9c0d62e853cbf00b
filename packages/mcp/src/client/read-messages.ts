import { deserializeMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client'
import { quoteLongNumbers } from './exact-numbers.ts'
import type { Wire } from './wire.ts'

/** Makes a reader of chunks that reports each whole line. After a line over `maxBytes` it reads no more. */
export function splitLines(
  maxBytes: number,
  onLine: (line: string) => void,
  onOverflow: () => void,
): (chunk: Buffer) => void {
  let parts: Buffer[] = []
  let size = 0
  return (chunk) => {
    for (let from = 0; from < chunk.length && size <= maxBytes; ) {
      const newline = chunk.indexOf('\n', from)
      const part = chunk.subarray(from, newline === -1 ? undefined : newline)
      size += part.length
      if (size > maxBytes) return onOverflow()
      parts.push(part)
      if (newline === -1) return
      const line = Buffer.concat(parts).toString()
      ;[parts, size, from] = [[], 0, newline + 1]
      onLine(line)
    }
  }
}

/** Hands a message to the transport's listener, or notes it as garbage. */
export function deliver(transport: Transport, text: string, wire: Wire): void {
  let message: JSONRPCMessage
  try {
    message = deserializeMessage(quoteLongNumbers(text))
  } catch {
    if (text.trim() !== '') wire.garbage(text)
    return
  }
  transport.onmessage?.(message)
}
