import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { CapstanError } from '@capstan/core'
import { evaluate } from '@capstan/core/testing'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { type GraphFile, pickGraph } from '../graph-files/load-graphs.ts'
import type { Flags } from '../program/flags.ts'
import { withSession } from '../session/session.ts'
import { print, printJson } from '../terminal/output.ts'

/** `capstan evaluate`. */
export function evaluateFile(options: Flags & { file: string; graph?: string }): Promise<ExitCode> {
  const path = resolve(options.file)
  return withSession({ ...options, store: ':memory:' }, { files: () => [path] }, async (session) => {
    const { files, toolbox, runtimeOptions } = session
    const graph = pickGraph(files[0] as GraphFile, options.graph)
    const { cases, stubs } = await import(pathToFileURL(path).href)
    if (cases === undefined) {
      throw new CapstanError('INVALID_GRAPH_FILE', `${path} exports no cases.`, {
        hint: "Add: export const cases = [{ input: 'Price of BTC?', calls: ['cex_get_price'] }]",
      })
    }
    await toolbox.loadAll()
    const evaluation = await evaluate(graph, cases, { stubs, tools: toolbox.registry, policy: runtimeOptions.policy })
    if (options.json) printJson(evaluation)
    else print(evaluation.table)
    return evaluation.failed === 0 ? EXIT.done : EXIT.failed
  })
}
