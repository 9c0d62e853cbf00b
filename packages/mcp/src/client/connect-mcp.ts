import { CapstanError, checkOptions, createRegistry, type Registry, toErrorInfo } from '@capstan/core'
import type { AttachedServer } from './attach-server.ts'
import type { McpConfig } from './config.ts'

/** The tools of one or more MCP servers. */
export interface McpConnection {
  /** Follows the servers' lists as they change. Pass it wherever `tools` is an option. */
  tools: Registry
  /** Ends the connections, and every process that was started for them. */
  close(): Promise<void>
}

/** One server of {@link connectMcpServers}, as it stands. */
type McpServerStatus = {
  name: string
  ok: boolean
  /** How many of its tools are on offer. */
  tools: number
  error?: string
}

/** Options of {@link connectMcp} and {@link connectMcpServers}. */
interface McpConnectOptions {
  /** Hears of a tool that was left out, or a server that is down. Default: a process warning. */
  onWarning?(message: string): void
}

const emitWarning = (message: string) => process.emitWarning(message, 'CapstanWarning')

/**
 * Connects to one MCP server. Throws `MCP_INVALID_CONFIG` or `MCP_CONNECT_FAILED`.
 *
 * A tool's output is the server's text, or its structured content with anything else under `_content`, or `{ content }`
 * for pictures, sounds and files. After a lost connection, a timeout or an internal error a call is not sent again, and
 * is `unknown` unless it only reads. Values in `env`, `headers` and the URL whose names look secret are hidden. It was
 * not tested on Windows.
 *
 * @example
 * const { tools, close } = await connectMcp({ command: 'node', args: ['notes.js'] })
 */
export async function connectMcp(config: McpConfig, options: McpConnectOptions = {}): Promise<McpConnection> {
  checkOptions(options, ['onWarning'], { of: 'connectMcp', code: 'MCP_INVALID_CONFIG' })
  const { attachServer } = await import('./attach-server.ts')
  const tools = createRegistry([])
  const server = attachServer(config, tools, options.onWarning ?? emitWarning)
  await server.connect().catch(async (error) => {
    await server.close()
    throw error
  })
  return { tools, close: server.close }
}

/**
 * Connects to every server of an `mcpServers` object, given bare or under that key. Tools are named `<server>_<tool>`.
 * A server that is misconfigured or down costs one warning; one that comes up later adds its tools then.
 *
 * @example
 * const { tools, close } = await connectMcpServers({ notes: { command: 'node', args: ['notes.js'] } })
 */
export async function connectMcpServers(
  mcpServers: unknown,
  options: McpConnectOptions = {},
): Promise<McpConnection & { readonly servers: McpServerStatus[] }> {
  checkOptions(options, ['onWarning'], { of: 'connectMcpServers', code: 'MCP_INVALID_CONFIG' })
  const { onWarning = emitWarning } = options
  const configs = isObject(mcpServers) && 'mcpServers' in mcpServers ? mcpServers.mcpServers : mcpServers
  if (!isObject(configs)) {
    throw new CapstanError('MCP_INVALID_CONFIG', '"mcpServers" must be an object of servers by name.', {
      hint: 'For example: { "files": { "command": "node", "args": ["server.js"] } }.',
    })
  }
  const tools = createRegistry([])
  const enabled = Object.entries(configs).filter(([, config]) => !isObject(config) || config.disabled !== true)
  const entries = await Promise.all(
    enabled.map(async ([name, config]): Promise<{ name: string; server?: AttachedServer; failure?: string }> => {
      const { attachServer } = await import('./attach-server.ts')
      let server: AttachedServer | undefined
      try {
        server = attachServer({ prefix: `${name}_`, ...(config as object), name }, tools, onWarning)
        await server.connect()
        return { name, server }
      } catch (error) {
        const failure = toErrorInfo(error).message
        onWarning(failure)
        return { name, server, failure }
      }
    }),
  )
  return {
    tools,
    get servers() {
      return entries.map(({ name, server, failure }) => {
        const error = server ? server.problem() : failure
        return { name, ok: error === undefined, tools: server?.toolCount() ?? 0, ...(error && { error }) }
      })
    },
    async close() {
      await Promise.all(entries.map(({ server }) => server?.close()))
    },
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
