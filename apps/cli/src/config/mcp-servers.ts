import { resolve } from 'node:path'
import { toErrorInfo } from '@capstan/core'
import { resolveHostServer } from './host-server.ts'
import { invalidConfig } from './invalid-config.ts'
import { locatePath, resolvePath } from './location.ts'
import { parseMcpFile } from './mcp-file.ts'
import { readText } from './read-text.ts'
import type { Settings } from './settings.ts'

/** The MCP servers to connect to. `@capstan/mcp` checks each entry, so that a bad one costs a warning and no more. */
export interface McpServers {
  servers: Record<string, unknown>
  /** Why each server that could not be resolved was left out. */
  skipped: string[]
}

/** The servers of the configuration and of `--mcp-config`. A name in both is refused, as one's guards would be lost. */
export async function readMcpServers({ config, configPath, flags, folder, env }: Settings): Promise<McpServers> {
  const { mcpServers = {} } = config
  const servers = new Map<string, unknown>()
  const places = new Map<string, string>()
  const skipped: string[] = []
  for (const [name, server] of typeof mcpServers === 'string' ? [] : Object.entries(mcpServers)) {
    // Like every path in the configuration, those of a server's command are relative to the file.
    servers.set(name, server.command ? { ...server, cwd: resolvePath(folder, server.cwd ?? '.') } : server)
    places.set(name, configPath as string)
  }

  const configured = typeof mcpServers === 'string' ? locatePath(mcpServers, folder, 'mcpServers') : undefined
  for (const path of new Set([configured, flags.mcpConfig && resolve(flags.mcpConfig)])) {
    if (!path) continue
    for (const { name, where, entry } of parseMcpFile(await readText(path), path)) {
      if (places.has(name))
        throw invalidConfig(where, `the server "${name}" is also in ${places.get(name)}.`, 'Keep one.')
      places.set(name, where)
      if (isThisCommand(entry)) continue
      try {
        servers.set(name, await resolveHostServer(entry, path, env))
      } catch (error) {
        skipped.push(`${where}: the server "${name}" is left out: ${toErrorInfo(error).message}`)
      }
    }
  }
  const wanted = [...servers].filter(([, server]) => server !== undefined && !isThisCommand(server))
  return { servers: Object.fromEntries(wanted), skipped }
}

/** A host's file often lists this command too, which would start copies of itself without end. */
function isThisCommand(server: unknown): boolean {
  const { command, args } = (server ?? {}) as { command?: unknown; args?: unknown }
  return (
    Array.isArray(args) &&
    args.includes('mcp') &&
    [command, ...args].some((word) => /(^|[/\\])capstan(\.js)?$/.test(String(word)))
  )
}
