import { CapstanError, type Run, redact, retryCall, toJson } from '@capstan/core'
import type { Message } from 'grammy/types'
import type { Listener } from '../bot.ts'
import { isRefusal } from '../client.ts'
import type { Page } from '../pages.ts'
import { say } from '../say.ts'

/** Telegram keeps a message for a day, and "buy now" must not be obeyed hours later. */
const MAX_AGE_MS = 300_000

/** Starts a run of the chat graph. It is named for its message, so one that is delivered twice runs once. */
export async function ask(listener: Listener, { chat, message_id, date }: Message, question: string): Promise<void> {
  const { runtime, memory } = listener
  const graph = runtime.graphs.findLast(({ name }) => name === listener.chat)
  const staleAt = date * 1000 + MAX_AGE_MS
  if (!graph) throw new CapstanError('INVALID_INPUT', 'This bot takes no questions.', { hint: 'Send /help.' })
  if (!question) throw new CapstanError('INVALID_INPUT', 'Write the question after /ask.')
  const id = `telegram-${listener.id}-${chat.id}-${message_id}`
  const input = graph.kind === 'agent' ? question : { question: redact(question) }
  await runtime.start(graph, input, { id, thread: `telegram-${chat.id}`, staleAt })
  if ((await memory.read('question', id)).length > 0) return
  await memory.add('question', id, chat.id)
  listener.later(replyWhenDone(listener, id))
}

/** Takes up the questions that an earlier process left unanswered. */
export async function resumeQuestions(listener: Listener): Promise<void> {
  for (const id of await listener.memory.ids('question')) listener.later(replyWhenDone(listener, id))
}

async function replyWhenDone(listener: Listener, id: string): Promise<void> {
  const { runtime, memory, signal } = listener
  async function reply(): Promise<void> {
    const [chat] = await memory.read('question', id)
    for await (const _ of runtime.events(id, { follow: true, signal }));
    const run = await runtime.get(id)
    if (chat === undefined || run.status === 'running' || run.status === 'waiting') return
    await say(listener, chat, describeEnding(run))
    await memory.forget('question', id)
  }
  try {
    await retryCall(reply, { attempts: 100, signal })
  } catch (error) {
    const isHopeless = isRefusal(error) || (error instanceof CapstanError && error.code === 'RUN_NOT_FOUND')
    if (isHopeless) await memory.forget('question', id)
    throw error
  }
}

function describeEnding(run: Run): Page {
  if (run.status === 'failed') return { title: 'No answer', body: run.error.message }
  if (run.status !== 'done') return { title: 'No answer', body: 'It was cancelled, or came too late to be acted on.' }
  const answer = (run.output as { answer?: unknown } | null)?.answer ?? run.output
  return { title: 'Answer', body: typeof answer === 'string' ? answer : toJson(answer) }
}
