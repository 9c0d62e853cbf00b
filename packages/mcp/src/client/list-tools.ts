import { type Client, ProtocolError } from '@modelcontextprotocol/client'
import { z } from 'zod'

const MAX_PAGES = 100
// The SDK's `listTools` refuses the whole list for one malformed tool.
const page = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() })

/** Every tool that a server lists, unchecked. */
export async function listTools(client: Client, timeout: number): Promise<unknown[]> {
  if (!client.getServerCapabilities()?.tools) {
    await (client.getProtocolEra() === 'modern' ? client.discover({ timeout }) : client.ping({ timeout }))
    return []
  }
  const pages: unknown[][] = []
  const seen = new Set<string>()
  for (let cursor: string | undefined; pages.length < MAX_PAGES; ) {
    const reply = client.request({ method: 'tools/list', params: { cursor } }, page, { timeout })
    const { tools, nextCursor } = await (cursor === '' ? reply.catch(endIfRefused) : reply)
    pages.push(tools)
    // An empty cursor is a cursor. A server that means "no more" by it refuses it, or starts over.
    if (typeof nextCursor !== 'string' || seen.has(nextCursor)) return pages.flat()
    seen.add(nextCursor)
    cursor = nextCursor
  }
  throw new Error(`Its tool list did not end within ${MAX_PAGES} pages`)
}

function endIfRefused(error: unknown): z.infer<typeof page> {
  if (error instanceof ProtocolError) return { tools: [] }
  throw error
}
