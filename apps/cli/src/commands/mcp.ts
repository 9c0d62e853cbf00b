import { toErrorInfo } from '@capstan/core'
import { mcpHostConfig, serveMcp } from '@capstan/mcp'
import { dataFolder } from '../config/data-folder.ts'
import { flagText, repeatFlags } from '../config/repeat-flags.ts'
import { loadSettings } from '../config/settings.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { ownScript } from '../own-files.ts'
import type { Flags } from '../program/flags.ts'
import { withSession } from '../session/session.ts'
import { note, printJson, warn } from '../terminal/output.ts'
import { aborted, stopSignal } from '../terminal/stop-signal.ts'

/** `capstan mcp`. */
export async function mcp(
  options: Flags & { http?: boolean; port?: number; printConfig?: boolean },
): Promise<ExitCode> {
  const http = options.http || options.port !== undefined
  if (options.printConfig && !http) {
    // A host starts the command with no PATH, and in no particular folder.
    const args = [ownScript, 'mcp', ...repeatFlags(await loadSettings(options))]
    printJson(mcpHostConfig({ command: process.execPath, args, env: { CAPSTAN_HOME: dataFolder() } }))
    return EXIT.done
  }
  // As under --json, whatever a graph file logs goes to stderr.
  return withSession({ ...options, json: true }, {}, async ({ runtime, settings, toolbox, files }) => {
    await toolbox.loadAll()
    const { signal } = stopSignal()
    const server = await serveMcp(runtime, {
      transport: http ? 'http' : 'stdio',
      port: options.port,
      token: settings.env.CAPSTAN_TOKEN,
      user: options.user,
      // The host has a model of its own, so the command's agent is not offered to it.
      graphs: files.flatMap((file) => file.graphs.map((graph) => graph.name)),
      approveCommand: (id) => `capstan approve ${id}${flagText(settings)}`,
      onError: (error) => warn(toErrorInfo(error).message),
    })
    if (server.url && server.token) {
      process.stdout.write(`${JSON.stringify(mcpHostConfig({ url: server.url, token: server.token }), null, 2)}\n`)
    }
    note(`Serving ${runtime.tools.list().length} tools on ${server.url ?? 'stdio'} (${settings.mode}).`)
    const stopped = new AbortController()
    const working = runtime.work({ signal: stopped.signal, user: options.user })
    await Promise.race([server.closed, aborted(signal), working])
    await server.close()
    stopped.abort()
    await working
    return EXIT.done
  })
}
