import { connectMcpServers } from '@capstan/mcp'
import { type McpServers, parseMcpFile } from '../config/mcp-file.ts'
import { readText } from '../config/read-text.ts'
import { resolvePath, type Settings } from '../config/settings.ts'
import { warn } from '../terminal/output.ts'

/** Connects to the servers of the configuration and of `--mcp-config`. One that is down costs a warning. */
export function mcpTools({ config, flags, folder, env }: Settings): ReturnType<typeof connectMcpServers> {
  const fromFile = (path: string): McpServers => parseMcpFile(readText(path), path, env)
  const configured =
    typeof config.mcpServers === 'string'
      ? fromFile(resolvePath(folder, config.mcpServers))
      : startingIn(folder, config.mcpServers ?? {})
  const servers = {
    ...configured,
    ...(flags.mcpConfig && fromFile(flags.mcpConfig)),
  }
  // A host's file often lists this command too, which would start copies of itself without end.
  const others = Object.entries(servers).filter(([, server]) => !isThisCommand(server))
  return connectMcpServers({ mcpServers: Object.fromEntries(others) }, { onWarning: warn })
}

/** Like every path in the configuration, those of a server's command are relative to the file. */
function startingIn(folder: string, servers: Record<string, { cwd?: string }>): McpServers {
  return Object.fromEntries(
    Object.entries(servers).map(([name, server]) => [name, { ...server, cwd: resolvePath(folder, server.cwd ?? '.') }]),
  )
}

function isThisCommand(server: unknown): boolean {
  const { command, args } = (server ?? {}) as { command?: unknown; args?: unknown }
  return (
    Array.isArray(args) &&
    args.includes('mcp') &&
    [command, ...args].some((word) => /(^|[/\\])capstan(\.js)?$/.test(String(word)))
  )
}
