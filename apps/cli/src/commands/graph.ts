import { Console } from 'node:console'
import { resolve } from 'node:path'
import { type Graph, toMachineConfig, toMermaid } from '@capstan/core'
import { loadSettings } from '../config/settings.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { loadGraphFile, pickGraph } from '../graph-files/load-graphs.ts'
import type { Flags } from '../program/flags.ts'
import { withSession } from '../session/session.ts'
import { print, printJson } from '../terminal/output.ts'

/** `capstan graph`: Mermaid, or with `--json` the state machine's configuration. */
export async function graph(options: Flags & { file?: string; graph?: string }): Promise<ExitCode> {
  let drawn: Graph
  if (options.file === undefined) {
    drawn = await withSession({ ...options, store: ':memory:' }, { files: false }, async ({ app }) => app)
  } else {
    // The file may need `.env`, and what it logs is no part of the drawing.
    const settings = await loadSettings(options)
    globalThis.console = new Console(process.stderr)
    drawn = pickGraph(await loadGraphFile(resolve(options.file), settings), options.graph)
  }
  if (options.json) printJson(toMachineConfig(drawn))
  else print(toMermaid(drawn).trimEnd())
  return EXIT.done
}
