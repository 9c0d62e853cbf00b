/** How a host reaches a server: by starting a command, or at a URL. */
type McpHostEntry =
  | { command: string; args?: readonly string[]; env?: Readonly<Record<string, string>> }
  | { type: 'http'; url: string; headers: Record<string, string> }

/**
 * The entry for Claude Desktop and other hosts that read `mcpServers`. Use absolute paths: a host starts the command
 * with its own `PATH` and working folder.
 *
 * @example
 * const entry = mcpHostConfig({ command: process.execPath, args: ['/srv/bot/server.js'] })
 */
export function mcpHostConfig(
  server: { name?: string } & (Extract<McpHostEntry, { command: string }> | { url: string; token: string }),
): { mcpServers: Record<string, McpHostEntry> } {
  const entry: McpHostEntry =
    'url' in server
      ? { type: 'http', url: server.url, headers: { Authorization: `Bearer ${server.token}` } }
      : { command: server.command, args: server.args ?? [], ...(server.env && { env: server.env }) }
  return { mcpServers: { [server.name ?? 'capstan']: entry } }
}
