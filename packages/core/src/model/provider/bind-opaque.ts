import type { ToolSpec } from '../../tool/tool.ts'
import { fingerprint } from '../../value/fingerprint.ts'
import type { Message } from '../model.ts'

/** A vendor's own parts of a reply, with who made them and a digest of all that the model had been shown. */
export interface Sealed {
  by: string
  after: string
  parts: unknown
}

const links = new WeakMap<object, { before: string; after: string }>()

/** The digest of a request up to its first message. */
export function digestPreamble(owner: string, instructions: string | undefined, tools: readonly ToolSpec[]): string {
  return tools.reduce(
    (digest, tool) => extend(digest, tool, () => [tool.name, tool.description, tool.inputSchema]),
    fingerprint(JSON.stringify([owner, instructions])),
  )
}

/** The digest of a request after one more message. Each message is hashed once, as long as its past stays the same. */
export function digestMessage(before: string, message: Message): string {
  return extend(before, message, () => {
    if (message.role === 'user') return ['user', message.text]
    if (message.role === 'tool') return ['tool', message.text, message.isError]
    return ['assistant', message.text, message.calls.map((call) => [call.id, call.name, call.arguments])]
  })
}

function extend(before: string, item: object, content: () => unknown): string {
  const known = links.get(item)
  if (known?.before === before) return known.after
  const after = fingerprint(before + JSON.stringify(content()))
  links.set(item, { before, after })
  return after
}
