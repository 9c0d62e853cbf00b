import { CapstanError, type Runtime, suggest, toErrorInfo } from '@capstan/core'

/** Options of {@link serveMcp}. */
export interface ServeMcpOptions {
  /** Default `stdio`, or `http` when `port` is given. */
  transport?: 'stdio' | 'http'
  /** The port on 127.0.0.1. Default: any that is free. */
  port?: number
  /** What HTTP clients must send as `Authorization: Bearer …`: 16 characters or more. Default: a random one. */
  token?: string
  /** The user on whose behalf every call is made. */
  user?: string
  /** How the server introduces itself. */
  name?: string
  version?: string
  /** Which of the runtime's graphs are served as tools. Default: all. */
  graphs?: boolean | readonly string[]
  /** The command that approves a request, for clients that cannot ask. Default `capstan approve ID`. */
  approveCommand?(requestId: string): string
  /** Receives failures that no client is told of. Default: a line on stderr. */
  onError?(error: unknown): void
}

const OPTIONS = ['transport', 'port', 'token', 'user', 'name', 'version', 'graphs', 'approveCommand', 'onError']

/** A running MCP server. */
export interface McpServing {
  /** Where it listens, over HTTP. */
  url?: string
  token?: string
  /** Resolves when it has stopped: after `close`, or on stdio when the client leaves. */
  closed: Promise<void>
  /** Stops serving. The runtime stays open. */
  close(): Promise<void>
}

/**
 * Serves a runtime's tools, and its graphs as tools. Every call goes through `runtime.call`, so validation, policy and
 * approval hold. On stdio, whatever else the process writes to stdout goes to stderr until the server stops.
 */
export async function serveMcp(
  runtime: Runtime,
  options: ServeMcpOptions & { transport: 'http' },
): Promise<Required<McpServing>>
export async function serveMcp(runtime: Runtime, options?: ServeMcpOptions): Promise<McpServing>
export async function serveMcp(runtime: Runtime, options: ServeMcpOptions = {}): Promise<McpServing> {
  const stray = Object.keys(options).find((key) => !OPTIONS.includes(key))
  if (stray !== undefined) {
    throw new CapstanError('MCP_INVALID_CONFIG', `serveMcp has no option "${stray}".`, {
      hint: suggest(stray, OPTIONS),
    })
  }
  const { transport = options.port === undefined ? 'stdio' : 'http', onError = report } = options
  if (transport !== 'stdio' && transport !== 'http') {
    throw new CapstanError('MCP_INVALID_CONFIG', `There is no transport "${transport}".`, {
      hint: 'Use stdio or http.',
    })
  }
  const [{ createService }, { listen }] = await Promise.all([
    import('./service.ts'),
    transport === 'http' ? import('./listen-http.ts') : import('./listen-stdio.ts'),
  ])
  const service = createService(runtime, options)
  return listen(service, { ...options, onError })
}

function report(error: unknown): void {
  process.stderr.write(`capstan mcp: ${toErrorInfo(error).message}\n`)
}
