import { inertText, type RunRequest, redact, type ToolResult, toJson } from '@capstan/core'
import { type CallToolResult, type Tool as Definition, fromJsonSchema } from '@modelcontextprotocol/server'
import { RESULT_TOOL } from './catalog.ts'

// Clients drop the connection at 10 MiB, and a reply holds its output twice, once escaped.
const MAX_OUTPUT_CHARS = 1_000_000
const PREVIEW_CHARS = 20_000

/** Makes the command with which a person responds to a request. */
export type Command = (verb: 'approve' | 'answer' | 'settle', requestId: string) => string

/** A reply that is only text, and says that the call gave no output. */
export function notice(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true }
}

/** A result as MCP carries it. Only `ok` is not an error; the others are also given as data, in `_meta`. */
export async function toReply(result: ToolResult, definition: Definition, command: Command): Promise<CallToolResult> {
  if (result.status !== 'ok') {
    return { ...notice(explain(result, command)), _meta: { 'capstan/result': JSON.parse(toJson(result)) } }
  }
  const json = toJson(result.output)
  const text = typeof result.output === 'string' ? result.output : json
  const { outputSchema } = definition
  // A client discards a success that does not fit the output schema, so that one is flagged, and says what happened.
  if (json.length > MAX_OUTPUT_CHARS) {
    const start = text.slice(0, PREVIEW_CHARS).toWellFormed()
    const cut = notice(`The call succeeded. Its output of ${json.length} characters was cut to:\n${start}`)
    return { ...cut, isError: outputSchema !== undefined }
  }
  const output: unknown = JSON.parse(json)
  if (outputSchema && !(await fits(output, outputSchema))) {
    return notice(`The call succeeded, so do not repeat it. Its output does not fit its schema:\n${text}`)
  }
  const structured = outputSchema !== undefined || (typeof output === 'object' && output !== null)
  return { content: [{ type: 'text', text }], ...(structured && { structuredContent: output }) }
}

/** What a person is shown when asked through the client. */
export function approvalMessage(request: Extract<RunRequest, { kind: 'approval' }>): string {
  const spend = request.spend.map(({ amount, asset, usd }) => `${amount} ${asset}${usd ? ` (${usd} USD)` : ''}`)
  const lines = [
    ...request.summary.split('\n'),
    // Without a plan the arguments are all there is to judge.
    request.actions.length === 0 && `Call: ${request.tool} ${exactly(request.args)}`,
    spend.length > 0 && `Spends at most: ${spend.join(', ')}`,
    request.recipient && `Recipient: ${request.recipient}`,
    request.scope && `Mode: ${request.scope.mode}`,
    request.reason && `Why you are asked: ${request.reason}`,
  ]
  return lines.flatMap((line) => (line ? [inertText(line, Number.POSITIVE_INFINITY)] : [])).join('\n')
}

/** JSON that `inertText` leaves whole: what is invisible, and each space of a run but the last, is an escape. */
function exactly(args: unknown): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return redact(toJson(args)).replace(/[\p{C}\p{Default_Ignorable_Code_Point}]|[^\S ]| (?= )/gu, (char) =>
    char.split('').map(spell).join(''),
  )
}

function explain(result: Exclude<ToolResult, { status: 'ok' }>, command: Command): string {
  if (result.status === 'error') return `${result.error.code}: ${result.error.message}`
  if (result.status === 'denied') return `The call was denied (${result.code}): ${result.reason}`
  const { request } = result
  const lead = result.status === 'unknown' ? `The outcome is unknown: ${result.reason}\n` : ''
  if (request === undefined) return `${lead}It may have happened, so do not repeat the call.`
  const need = {
    approval: `This is waiting for the user's approval: ${request.summary}`,
    question: `This is waiting for the user's answer: ${request.summary}`,
    'unknown-outcome': `This may or may not have happened: ${request.summary}`,
  }[request.kind]
  const verb = ({ approval: 'approve', question: 'answer', 'unknown-outcome': 'settle' } as const)[request.kind]
  return [
    lead + need,
    ...(request.kind === 'approval' && request.reason ? [`Why: ${request.reason}`] : []),
    `Only the user may ${verb} it. Ask them to run this in a terminal: ${command(verb, request.id)}`,
    `Do not repeat the call. To learn the outcome, call ${RESULT_TOOL.name} with ${toJson({ id: request.runId })}.`,
  ].join('\n')
}

const validators = new WeakMap<object, ReturnType<typeof fromJsonSchema>>()

async function fits(output: unknown, schema: object): Promise<boolean> {
  try {
    const validator = validators.get(schema) ?? fromJsonSchema(schema)
    validators.set(schema, validator)
    return (await validator['~standard'].validate(output)).issues === undefined
  } catch {
    return false
  }
}
