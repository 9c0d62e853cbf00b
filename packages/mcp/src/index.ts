export type { McpConfig, McpStdioConfig, McpUrlConfig } from './client/config.ts'
export {
  connectMcp,
  connectMcpServers,
  type McpConnection,
  type McpConnectOptions,
  type McpServerStatus,
} from './client/connect-mcp.ts'
export { type McpHostEntry, mcpHostConfig } from './server/host-config.ts'
export { type McpServing, type ServeMcpOptions, serveMcp } from './server/serve-mcp.ts'
