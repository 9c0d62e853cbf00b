import { threadKey } from '../journal/names.ts'
import type { Frame } from '../journal/state.ts'
import { questionOf, sharesThread, takesAllAsOwn } from '../journal/thread/conversation.ts'
import { covers, type Summary, summaryMessages } from '../journal/thread/summary.ts'
import { messageTokens } from '../model/estimate-tokens.ts'
import type { Message } from '../model/model.ts'
import type { Task } from '../task/task.ts'
import type { Agent } from './agent.ts'
import { retell } from './retell.ts'
import { fitResult, roomForMessages } from './room.ts'

/** What an agent's model is shown. It is derived from the journal, and extended in place so that a turn costs the same. */
export interface Prompt {
  /** The thread's history, then the run's own messages, which begin at `start`. */
  all: Message[]
  start: number
  summary: Summary | undefined
  /** The summary, and the messages that it does not cover, each as `fit` gives it. It grows, or is replaced whole. */
  shown: Message[]
  /** A message as the model sees it: a result that would crowd its context is cut. */
  fit(message: Message): Message
  /** An estimate for the first `counted` messages of `shown`. */
  tokens: number
  counted: number
  /** The tools that searches have found. */
  found: Set<string>
  cacheKey: string
}

const prompts = new WeakMap<Agent, Prompt>()

/** An agent's prompt, up to date. Only its first use in a process has anything to wait for. */
export function promptOf(task: Task, agent: Agent): Prompt | Promise<Prompt> {
  const prompt = prompts.get(agent)
  return prompt ? catchUp(prompt, task.frame, agent) : open(task, agent)
}

async function open(task: Task, agent: Agent): Promise<Prompt> {
  const { frame, drive } = task
  const { thread, user } = drive.state.header
  const key = thread && sharesThread(frame) ? threadKey(thread.name, user) : undefined
  const history = key ? await drive.services.threads.read(key, thread?.length).catch(drive.fail) : undefined
  const asIs = history?.messages ?? []
  const all = history && !takesAllAsOwn(frame) ? retell(asIs, history.speakers, agent) : asIs
  const question = questionOf(frame)
  const start = all.push(question) - 1
  const found = new Set(agent.tools.isSearched() ? await agent.tools.suggest(question.text, all) : [])
  const cacheKey = key ?? agent.name
  const room = roomForMessages(agent, found)
  const fit = (message: Message): Message => (room === undefined ? message : fitResult(message, room))
  const shown = all.map(fit)
  const prompt: Prompt = { all, start, summary: undefined, shown, fit, tokens: 0, counted: 0, found, cacheKey }
  prompts.set(agent, catchUp(prompt, frame, agent))
  const summaries = [...(history?.summaries ?? []), frame.conversation?.summary]
  const summary = summaries.findLast((each) => each && covers(each, all))
  if (summary) applySummary(prompt, summary)
  return prompt
}

function catchUp(prompt: Prompt, { conversation }: Frame, { tools }: Agent): Prompt {
  const { all, start, shown, fit, found } = prompt
  const own = conversation?.messages ?? []
  while (all.length - start < own.length) {
    const message = own[all.length - start] as Message
    all.push(message)
    shown.push(fit(message))
    tools.note(message, found)
  }
  return prompt
}

/** Shows a summary in place of the messages that it covers. The run's own question is always kept word for word. */
export function applySummary(prompt: Prompt, summary: Summary): void {
  const { all, start } = prompt
  const kept = all.slice(summary.count).map(prompt.fit)
  if (summary.count > start) kept.unshift(all[start] as Message)
  // Some servers refuse a user's message straight after a tool's.
  if (kept[0]?.role === 'user') kept.unshift({ role: 'assistant', text: 'I have the notes.', calls: [] })
  Object.assign(prompt, { summary, shown: [...summaryMessages(summary), ...kept], tokens: 0, counted: 0 })
}

/** An estimate of the tokens in the messages shown. Each is counted once. */
export function shownTokens(prompt: Prompt): number {
  while (prompt.counted < prompt.shown.length) prompt.tokens += messageTokens(prompt.shown[prompt.counted++] as Message)
  return prompt.tokens
}
