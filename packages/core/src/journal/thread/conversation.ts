import { redact } from '../../errors/secrets.ts'
import { addUsage } from '../../model/add-usage.ts'
import type { Message, ModelReply, ToolCall, Usage } from '../../model/model.ts'
import type { FinalResult } from '../../tool/tool-result.ts'
import { toJson } from '../../value/to-json.ts'
import { type Call, type Conversation, type Frame, hasEnded, type RunState } from '../state.ts'
import { toResult } from '../view.ts'
import { noteResult } from './failures.ts'
import type { Summary } from './summary.ts'

/** The most of one tool result that a model is shown. */
const MAX_RESULT_CHARS = 24_000
const CUT_NOTE = '\n[Cut: the middle of this long result is left out. To see it, ask for less.]\n'

/** The step whose output tells the model what was wrong with its answer. */
export const CORRECTION = 'correct the answer'

const threadOption = (call: Call): unknown => (call.args as { thread?: unknown }).thread

/** Whether an agent shares its run's thread. By default the run's own does, and one that a plain node of its graph runs. */
export function sharesThread({ call }: Frame): boolean {
  if (!call) return true
  const asked = threadOption(call)
  return asked ? asked === 'all' : !call.frame.call && call.branch === undefined && call.slot === undefined
}

/** Whether an agent is shown the whole thread word for word, whoever spoke. */
export const takesAllAsOwn = ({ call }: Frame): boolean => !call || threadOption(call) === 'all'

/** The message that an agent's run begins with. */
export const questionOf = ({ input }: Frame): Message => ({
  role: 'user',
  text: redact(typeof input === 'string' ? input : toJson(input)),
})

/** Follows an agent's calls, as part of the fold. Messages are derived here and stored nowhere else. */
export function noteCallStarted(state: RunState, call: Call): void {
  const { frame, slot } = call
  if (!frame.conversation && (call.kind === 'model' || call.kind === 'summary')) {
    frame.conversation = {
      agent: call.name,
      messages: [questionOf(frame)],
      turns: 0,
      usage: { inputTokens: 0, outputTokens: 0 },
      promptTokens: 0,
      finish: undefined,
      open: undefined,
    }
    if (state.header.thread && sharesThread(frame)) state.conversations.push(frame.conversation)
  }
  if (slot !== undefined && frame.conversation?.open) frame.conversation.open.calls[slot] = call
}

export function noteCallFinished({ frame, kind, name, slot }: Call, result: FinalResult): void {
  const { conversation } = frame
  if (!conversation) return
  const { messages, open } = conversation
  if (kind === 'model' && result.status === 'ok') {
    const { text, thinking, calls, opaque, finish, usage } = result.output as ModelReply
    charge(frame, usage)
    conversation.promptTokens = usage.inputTokens
    conversation.turns++
    conversation.finish = finish
    const message: Message = { role: 'assistant', text, calls }
    if (thinking) message.thinking = thinking
    if (opaque !== undefined) message.opaque = opaque
    messages.push(message)
    if (calls.length > 0) conversation.open = { asked: calls, calls: [], left: calls.length }
  } else if (kind === 'summary' && result.status === 'ok') {
    const { text, record, count, digest, usage } = result.output as ModelReply & Summary
    charge(frame, usage)
    conversation.promptTokens = 0
    conversation.summary = { text, record, count, digest }
  } else if (kind === 'step' && name === CORRECTION && result.status === 'ok') {
    messages.push({ role: 'user', text: result.output as string })
  } else if (slot !== undefined && open && --open.left === 0) {
    for (const [index, asked] of open.asked.entries()) {
      const call = open.calls[index]
      const message = toMessage(asked, call?.result as FinalResult)
      messages.push(message)
      noteResult(conversation, call?.args ?? asked.arguments, message)
    }
    conversation.open = undefined
  }
}

function charge(frame: Frame, usage: Usage): void {
  for (let at: Frame | undefined = frame; at; at = at.call?.frame) {
    if (at.conversation) addUsage(at.conversation.usage, usage)
  }
}

/** The summary that a run leaves for the later runs of its thread. */
export const summaryOf = ({ conversations }: RunState): Summary | undefined => conversations[0]?.summary

/** What a run adds to its thread, as it stands. Every call has a result, even one that is waiting or was cut off. */
export function turnOf(state: RunState): Message[] {
  if (state.conversations.length > 0) return state.conversations.flatMap((each) => closed(each, hasEnded(state)))
  const question = textOf(state.header.input, 'question')
  const answer = textOf(state.output, 'answer')
  if (question === undefined || answer === undefined) return []
  return [
    { role: 'user', text: question },
    { role: 'assistant', text: answer, calls: [] },
  ]
}

/** Who was asked each question of a run's turn, by the question's place in it. It is empty where no agent was. */
export function speakersOf(state: RunState): [number, string][] {
  if (state.conversations.length === 0) return [[0, '']]
  let next = 0
  return state.conversations.map(({ agent, messages, open }) => {
    const place = next
    next += messages.length + (open?.asked.length ?? 0)
    return [place, agent]
  })
}

function textOf(value: unknown, key: string): string | undefined {
  const text = typeof value === 'string' ? value : (value as Record<string, unknown> | undefined)?.[key]
  return typeof text === 'string' ? text : undefined
}

function closed({ messages, open }: Conversation, ended: boolean): Message[] {
  if (!open) return messages
  const results = open.asked.map((asked, index): Message => {
    const call = open.calls[index]
    const ending = call?.actions?.[0]?.ending
    const result = call?.result ?? (ending && toResult(ending))
    if (result) return toMessage(asked, result)
    if (call?.sent) return toMessage(asked, { status: 'unknown', reason: 'It was started, and no result is recorded.' })
    const text = ended
      ? 'Not run: the run stopped first.'
      : 'Pending: it has not run yet, and waits for a person or another call. Do not call it again.'
    return { role: 'tool', callId: asked.id, name: asked.name, text, isError: ended }
  })
  return [...messages, ...results]
}

function toMessage({ id, name }: ToolCall, result: FinalResult): Extract<Message, { role: 'tool' }> {
  return { role: 'tool', callId: id, name, text: bounded(describe(result)), isError: result.status !== 'ok' }
}

function describe(result: FinalResult): string {
  if (result.status === 'ok') return typeof result.output === 'string' ? result.output : toJson(result.output)
  if (result.status === 'error') {
    const { code, message } = result.error
    // Told only what is wrong, small models apologise and give up.
    const next =
      code === 'INVALID_ARGUMENTS' ? ' Call it again with that corrected, or call a tool that fits better.' : ''
    return `Error ${code}: ${message}${next}`
  }
  if (result.status === 'denied') return `Denied (${result.code}): ${result.reason} Do not try to get around this.`
  return `Outcome unknown: ${result.reason} It may have happened. Do not call it again; tell the user.`
}

/** Text cut to what a model is shown, saying so. Its middle goes, as a series ends with its newest values. */
export function bounded(text: string, maxChars = MAX_RESULT_CHARS): string {
  if (text.length <= maxChars) return text
  const head = Math.floor((maxChars - CUT_NOTE.length) / 2)
  const tail = maxChars - CUT_NOTE.length - head
  return `${text.slice(0, head)}${CUT_NOTE}${text.slice(-tail)}`.toWellFormed()
}
