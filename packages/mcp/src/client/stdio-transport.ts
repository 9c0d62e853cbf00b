import { setTimeout as sleep } from 'node:timers/promises'
import { inertText, redact } from '@capstan/core'
import { serializeMessage, type Transport } from '@modelcontextprotocol/client'
import type { McpStdioConfig } from './config.ts'
import { type ProcessTree, startProcessTree } from './process-tree.ts'
import { deliver, splitLines } from './read-messages.ts'
import type { Wire } from './wire.ts'

/** MCP over a child's stdio. The SDK's own transport ends only the child, which under npx is just the launcher. */
export function stdioTransport(config: McpStdioConfig, wire: Wire): Transport {
  let tree: ProcessTree | undefined
  let complaints = ''
  let closed = false

  // The SDK takes a transport that has `pid` and `stderr` for stdio, where a silent probe means an older server.
  const transport: Transport & { pid: null; stderr: null } = {
    pid: null,
    stderr: null,
    async start() {
      tree = startProcessTree(config)
      const { child } = tree
      await tree.started
      const onLine = (line: string) => deliver(transport, line, wire)
      child.stdout.on('data', splitLines(wire.maxReplyBytes, onLine, wire.overflowed))
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        complaints = (complaints + text).slice(-8000)
      })
      // A broken pipe is followed by an exit, which says more.
      child.stdin.on('error', () => {})
      const drained = new Promise((resolve) => child.once('close', resolve))
      child.once('exit', async (code, signal) => {
        await Promise.race([drained, sleep(200)])
        const said = inertText(redact(complaints).slice(-800), 800)
        wire.broke(`It exited with ${signal ?? `code ${code}`}${said && `, saying: ${said}`}`)
      })
    },
    async send(message) {
      tree?.child.stdin.write(serializeMessage(message))
    },
    async close() {
      if (!closed) {
        closed = true
        transport.onclose?.()
      }
      await tree?.end()
      tree?.child.stdout?.destroy()
      tree?.child.stderr?.destroy()
    },
  }
  return transport
}
