import { connectMcpServers } from '@capstan/mcp'
import type { McpServers } from '../config/mcp-servers.ts'
import { warn } from '../terminal/output.ts'

/** Connects to the servers. One that is down, or was left out, costs a warning. */
export function mcpTools({ servers, skipped }: McpServers): ReturnType<typeof connectMcpServers> {
  for (const reason of skipped) warn(reason)
  return connectMcpServers({ mcpServers: servers }, { onWarning: warn })
}
