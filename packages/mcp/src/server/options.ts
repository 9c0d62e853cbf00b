/** Options of `serveMcp`. */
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
