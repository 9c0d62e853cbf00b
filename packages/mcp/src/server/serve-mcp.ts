import { CapstanError, checkOptions, type Runtime, toErrorInfo } from '@capstan/core'
import type { McpServing, ServeMcpOptions } from './options.ts'

const OPTIONS = ['transport', 'port', 'token', 'user', 'name', 'version', 'graphs', 'approveCommand', 'onError']

/**
 * Serves a runtime's tools, and its graphs as tools. Every call goes through `runtime.call`, so validation, policy and
 * approval hold. On stdio, whatever else the process writes to stdout goes to stderr until the server stops.
 *
 * Over HTTP it listens on 127.0.0.1 only, and refuses a request that lacks the token or whose `Host` or `Origin` is not
 * local. A result is cut past a million characters. Every status but `ok` is marked `isError`, with the `ToolResult`
 * under `_meta["capstan/result"]`. A host that gives up cancels the call, but a graph that has acted runs on.
 *
 * @example
 * const { url, token } = await serveMcp(runtime, { transport: 'http' })
 */
export async function serveMcp(
  runtime: Runtime,
  options: ServeMcpOptions & { transport: 'http' },
): Promise<Required<McpServing>>
export async function serveMcp(runtime: Runtime, options?: ServeMcpOptions): Promise<McpServing>
export async function serveMcp(runtime: Runtime, options: ServeMcpOptions = {}): Promise<McpServing> {
  checkOptions(options, OPTIONS, { of: 'serveMcp', code: 'MCP_INVALID_CONFIG' })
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
