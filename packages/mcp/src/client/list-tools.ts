import type { Client } from '@modelcontextprotocol/client'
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
  for (let cursor: string | undefined; pages.length < MAX_PAGES; ) {
    const { tools, nextCursor } = await client.request({ method: 'tools/list', params: { cursor } }, page, { timeout })
    pages.push(tools)
    if (!nextCursor) return pages.flat()
    cursor = nextCursor
  }
  throw new Error(`Its tool list did not end within ${MAX_PAGES} pages`)
}
