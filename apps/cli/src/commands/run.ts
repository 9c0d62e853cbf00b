import { resolve } from 'node:path'
import { CapstanError, type Graph, toJsonSchema } from '@capstan/core'
import type { ExitCode } from '../exit-code.ts'
import { attend } from '../follow/attend.ts'
import { type GraphFile, pickGraph } from '../graph-files/load-graphs.ts'
import { rememberFile } from '../graph-files/remembered.ts'
import type { Flags } from '../program/flags.ts'
import { jsonArgument, textArgument } from '../program/json-argument.ts'
import { withSession } from '../session/session.ts'
import { note } from '../terminal/output.ts'

type Options = Flags & { file: string; input?: string; graph?: string; thread?: string; id?: string; wait?: boolean }

/** `capstan run`. */
export function run(options: Options): Promise<ExitCode> {
  const path = resolve(options.file)
  return withSession(options, { files: () => [path] }, async (session) => {
    const { runtime, store, settings, toolbox, files } = session
    const graph = pickGraph(files[0] as GraphFile, options.graph)
    const input = await readInput(graph, options.input && (await textArgument(options.input)))
    await toolbox.loadAll()
    await rememberFile(store, settings, { graph: graph.name, version: graph.version, path })
    const { id, thread, user, wait } = options
    const started = await runtime.start(graph, input, { id, thread, user })
    note(`Run ${started.id} of ${graph.name}${settings.mode === 'sandbox' ? ', on the sandbox (simulated)' : ''}`)
    return (await attend(session, started, { wait })).status
  })
}

async function readInput(graph: Graph, text: string | undefined): Promise<unknown> {
  if (graph.kind === 'graph') return text ? jsonArgument(text, 'The input') : {}
  if (!text)
    throw new CapstanError('USAGE', `The agent ${graph.name} needs input.`, {
      hint: 'Put the text after the name of the file.',
    })
  if (toJsonSchema(graph.input).type !== 'string') return jsonArgument(text, 'The input')
  const refusal = (await import('../app/secrets/find-secret.ts')).findSecret(text)
  if (refusal) throw new CapstanError('INVALID_INPUT', refusal)
  return text
}
