import { randomBytes } from 'node:crypto'
import { CapstanError, type Run, suggest, type Tool, toAnthropicTool, toJsonSchema, toOpenAITool } from '@capstan/core'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { attend, canPrompt, isAsleep } from '../follow/attend.ts'
import { concludeCall } from '../follow/conclude.ts'
import { lastSeq } from '../follow/follow-run.ts'
import type { Flags } from '../program/flags.ts'
import { jsonArgument, textArgument } from '../program/json-argument.ts'
import { table } from '../render/table.ts'
import { type Session, withSession } from '../session/session.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { safeLine } from '../terminal/safe-text.ts'
import { stopSignal } from '../terminal/stop-signal.ts'

/** `capstan tools list`. */
export function listTools(options: Flags): Promise<ExitCode> {
  return inspect(options, async ({ toolbox }) => printTools((await toolbox.loadAll()).list(), options))
}

/** `capstan tools search`. */
export function searchTools(options: Flags & { query: string[]; limit: number }): Promise<ExitCode> {
  return inspect(options, async ({ toolbox }) => {
    printTools(await (await toolbox.loadAll()).search(options.query.join(' '), { limit: options.limit }), options)
  })
}

/** `capstan tools schema`. */
export function showSchema(options: Flags & { name: string; format?: 'openai' | 'anthropic' }): Promise<ExitCode> {
  return inspect(options, async (session) => {
    const tool = await findTool(session, options.name)
    if (options.format) printJson(options.format === 'openai' ? toOpenAITool(tool) : toAnthropicTool(tool))
    else
      printJson({
        ...entry(tool),
        inputSchema: tool.inputSchema,
        outputSchema: tool.output && toJsonSchema(tool.output),
      })
  })
}

/** `capstan tools call`. */
export async function callTool(options: Flags & { name: string; args?: string; id?: string }): Promise<ExitCode> {
  const args = jsonArgument((await textArgument(options.args ?? '')) || '{}', 'The last argument')
  return withSession(options, {}, async (session) => {
    const { runtime, settings, toolbox } = session
    const { user } = options
    const tool = await toolbox.find(options.name)
    // A call that can wait is named, so that its run can be found again.
    const id = options.id ?? (tool?.kind === 'function' ? undefined : randomBytes(6).toString('hex'))
    if (settings.mode === 'sandbox') note('Sandbox: the exchange and the chain are simulated.')
    const { signal, release } = stopSignal()
    const result = await runtime.call(options.name, args, { id, user, signal }).finally(release)
    const request = 'request' in result ? result.request : undefined
    const runId = request ? canPrompt(session) && request.runId : result.status === 'unknown' && id
    if (!runId || signal.aborted) return concludeCall(result, settings)
    return seeThrough(session, await runtime.get(runId, { user }))
  })
}

/** Stays with a call through its waits and its prompts. */
async function seeThrough(session: Session, started: Run): Promise<ExitCode> {
  const { runtime, settings } = session
  const { json } = settings.flags
  if (isAsleep(started)) note(`Run ${started.id} is waiting. Ctrl-C cancels it.`)
  const after = await lastSeq(runtime, started)
  const { run, status } = await attend(session, started, { after, wait: true, cancels: true, quiet: json })
  if (!json) return status
  const result = isAsleep(run) ? undefined : await runtime.result(run.id, { user: run.user })
  if (result) return concludeCall(result, settings)
  printJson(run)
  return status
}

/** Looking at tools needs no store. */
async function inspect(options: Flags, look: (session: Session) => Promise<void>): Promise<ExitCode> {
  await withSession({ ...options, store: ':memory:' }, {}, look)
  return EXIT.done
}

async function findTool({ toolbox }: Session, name: string): Promise<Tool> {
  const tool = await toolbox.find(name)
  if (tool) return tool
  const names = toolbox.registry.list().map((tool) => tool.name)
  throw new CapstanError('UNKNOWN_TOOL', `There is no tool called "${name}".`, { hint: suggest(name, names) })
}

function entry({ name, description, readOnly, kind }: Tool): {
  name: string
  description: string
  readOnly: boolean
  action: boolean
} {
  return { name, description, readOnly, action: kind === 'action' }
}

function printTools(tools: readonly Tool[], { json }: Flags): void {
  const entries = tools.map(entry)
  if (json) printJson(entries)
  else if (entries.length === 0) note('No tool fits.')
  else
    print(
      table(
        entries.map((tool) => [
          tool.name,
          tool.action ? 'action' : tool.readOnly ? 'read' : 'write',
          safeLine(tool.description.split(/(?<=\.) /)[0] ?? '', 90),
        ]),
      ),
    )
}
