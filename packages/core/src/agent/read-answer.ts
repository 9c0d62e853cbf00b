import { CapstanError } from '../errors/capstan-error.ts'
import { END } from '../graph/program.ts'
import { CORRECTION } from '../journal/thread/conversation.ts'
import type { ModelReply } from '../model/model.ts'
import type { Task } from '../task/task.ts'
import type { Schema } from '../tool/schema.ts'
import { validate } from '../tool/validate.ts'
import type { Agent } from './agent.ts'

const MAX_CORRECTIONS = 2
// Ollama gives an empty reply in place of a call to a tool that does not exist.
const BLANK = {
  ok: false,
  message: 'Your reply was empty. Call one of your tools by its exact name, or answer.',
} as const

/** Ends the run with a reply that holds no call, or sends the model back when its answer is empty or of the wrong type. */
export async function readAnswer(
  task: Task,
  { name, output }: Agent,
  { text, finish }: ModelReply,
): Promise<{ next: 'model' | typeof END; answer?: unknown }> {
  if (finish === 'refusal') {
    throw new CapstanError('MODEL_REFUSED', `The model refused to answer. ${text}`.trim(), {
      hint: 'Rephrase the question.',
    })
  }
  if (finish === 'length') {
    throw new CapstanError('MODEL_CUT_OFF', "The model's answer was cut off at its token limit.", {
      hint: "Ask for less, or raise the model's maxOutputTokens.",
    })
  }
  const blank = text.trim() === ''
  if (!output && !blank) return { next: END }
  const checked = output && !blank ? await parseAnswer(output, text) : BLANK
  if (checked.ok) return { next: END, answer: checked.value }

  const refused = task.frame.conversation?.messages.filter(
    (each) => each.role === 'assistant' && each.calls.length === 0,
  )
  if ((refused?.length ?? 0) > MAX_CORRECTIONS) {
    if (blank)
      throw new CapstanError('MODEL_BAD_REPLY', 'The model gave only empty replies.', { hint: 'Try another model.' })
    throw new CapstanError(
      'INVALID_OUTPUT',
      `The answer of "${name}" does not fit its output schema. ${checked.message}`,
    )
  }
  const correction = blank
    ? checked.message
    : `Your answer was refused. ${checked.message} Reply with only the corrected JSON.`
  await task.perform({ kind: 'step', name: CORRECTION }, async () => ({ status: 'ok', output: correction }))
  return { next: 'model' }
}

export async function parseAnswer(schema: Schema, text: string): ReturnType<typeof validate> {
  let value: unknown
  try {
    value = JSON.parse(text.trim().replace(/^```(?:json)?([\s\S]*)```$/, '$1'))
  } catch {
    return { ok: false, message: 'It is not valid JSON.' }
  }
  return validate(schema, value)
}
