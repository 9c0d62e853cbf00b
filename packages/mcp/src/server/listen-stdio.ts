import { Writable } from 'node:stream'
import type { Server } from '@modelcontextprotocol/server'
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio'
import type { McpServing } from './options.ts'
import type { Service } from './service.ts'

/** Serves the client that started this process, and keeps stdout for the protocol alone. */
export function listen(service: Service, { onError }: { onError(error: unknown): void }): McpServing {
  const { stdin, stdout, stderr } = process
  const write = stdout.write
  const protocol = new Writable({ write: (chunk, encoding, done) => void write.call(stdout, chunk, encoding, done) })
  stdout.write = stderr.write.bind(stderr)
  // A client that has gone breaks the pipe. The write's own callback reports that to the transport.
  stdout.on('error', () => {})

  const stopped = Promise.withResolvers<void>()
  const transport = new StdioServerTransport(stdin, protocol)
  let server: Server | undefined
  const handle = serveStdio(({ era }) => (server = service.createServer(era)), { transport, onerror: onError })
  const unwatch = service.watchTools(() => server?.sendToolListChanged().catch(onError))
  const { onclose } = transport
  transport.onclose = () => {
    onclose?.()
    unwatch()
    stdout.write = write
    stopped.resolve()
  }
  return { closed: stopped.promise, close: () => handle.close() }
}
