import { type CallSettings, callTool } from '../engine/call-tool.ts'
import type { ErrorInfo } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { redact } from '../errors/secrets.ts'
import type { Conversation } from '../journal/state.ts'
import { bounded } from '../journal/thread/conversation.ts'
import type { Message, ToolCall } from '../model/model.ts'
import type { Task } from '../task/task.ts'
import { forModel, hidesOutput } from '../tool/for-model.ts'
import type { Tool } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { copyOutput, copyValue } from '../value/copy.ts'
import { toJson } from '../value/to-json.ts'
import type { Agent } from './agent.ts'
import { abortOnTime } from './limits.ts'
import type { Speaking } from './speaker.ts'

/** The most of a result that an agent's journal keeps. People see this; the model is shown less. */
const MAX_KEPT_SIZE = 1024 * 1024
const SECOND_HANDOFF: ErrorInfo = { code: 'NOT_ALLOWED_HERE', message: 'Only the first handoff of a reply is made.' }

/** Carries out the calls of the model's last reply. Reads run at once; others start in order, each when the last rests. */
export async function runCalls(task: Task, agent: Agent): Promise<Speaking | undefined> {
  const { messages, finish } = task.frame.conversation as Conversation
  const { calls, text } = messages.findLast(({ role }) => role === 'assistant') as Extract<
    Message,
    { role: 'assistant' }
  >
  const inLane = createLane(task)
  let onlyReads = true
  const targets = calls.map((asked) => agent.handoffs.find(({ transfer }) => transfer.name === asked.name))
  const handoff = targets.findIndex((target) => target !== undefined)
  const results = calls.map((asked, index) => {
    const read = targets[index] && index > handoff ? SECOND_HANDOFF : readCall(agent, asked, finish)
    if ('code' in read) {
      const spec = { kind: 'read', name: asked.name.slice(0, 200), slot: index } as const
      return task.perform(spec, async () => ({ status: 'error', error: read }))
    }
    const { tool, args } = read
    onlyReads &&= tool.readOnly && tool.kind === 'function'
    const settings: CallSettings = {
      slot: index,
      note: tool.readOnly ? undefined : text,
      keep: hidesOutput(tool) ? (result) => forModel(tool, args, result).then(trim) : trim,
    }
    const inOrder = calls.length > 1 && !tool.readOnly && tool.kind !== 'graph'
    return inOrder
      ? inLane((after) => callTool(task, tool, args, { ...settings, after }))
      : callTool(task, tool, args, settings)
  })
  const disarm = onlyReads ? abortOnTime(task, agent) : undefined
  await (results.length === 1 ? results[0] : Promise.all(results))
  disarm?.()
  const isHandedOver = handoff >= 0 && (await results[handoff])?.status === 'ok'
  return isHandedOver ? { speaker: targets[handoff]?.name, written: undefined } : undefined
}

function readCall(
  agent: Agent,
  asked: ToolCall,
  finish: Conversation['finish'],
): { tool: Tool; args: unknown } | ErrorInfo {
  if (finish === 'length' || finish === 'refusal') {
    return {
      code: 'CALL_CUT_OFF',
      message: 'Your reply was cut off, so this call was not run. Make it again, more briefly.',
    }
  }
  const tool = agent.tools.get(asked.name)
  if (!tool) {
    const names = agent.tools.registry.list().map(({ name }) => name)
    return {
      code: 'UNKNOWN_TOOL',
      message: `There is no tool "${asked.name.slice(0, 200)}". ${suggest(asked.name, names)}`,
    }
  }
  try {
    return { tool, args: asked.arguments.trim() === '' ? {} : copyValue(JSON.parse(asked.arguments), 'The arguments') }
  } catch {
    const message = `"${tool.name}" was not run: its arguments are not valid JSON. Send one complete JSON object.`
    return { code: 'INVALID_ARGUMENTS', message }
  }
}

/** Queues each call behind the one before it, which gives way when it ends or has to wait for a person. */
function createLane(task: Task): (start: (after: Promise<unknown>) => Promise<FinalResult>) => Promise<FinalResult> {
  let tail: Promise<unknown> = Promise.resolve()
  return (start) => {
    const result = start(tail)
    tail = tail.then(() => Promise.race([result, task.nextWait()]))
    return result
  }
}

function trim(result: FinalResult): FinalResult {
  if (result.status !== 'ok') return result
  try {
    return { status: 'ok', output: copyOutput(result.output, 'The output', MAX_KEPT_SIZE) }
  } catch {
    const { output } = result
    return { status: 'ok', output: bounded(redact(typeof output === 'string' ? output : asText(output))) }
  }
}

function asText(output: unknown): string {
  try {
    return toJson(output)
  } catch {
    return 'It ran, but its result is circular or too large to show.'
  }
}
