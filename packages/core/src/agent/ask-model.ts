import { perform } from '../engine/perform.ts'
import { fromStore, isStopped, never, type Scope, type Stream, signalOf } from '../engine/scope.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import type { Message, Model, ModelDelta, ModelReply, ModelRequest } from '../model/model.ts'
import type { Registry } from '../registry/registry.ts'
import { threadKey } from '../run/names.ts'
import type { Call, Conversation, Frame } from '../run/state.ts'
import { sharesThread } from '../thread/conversation.ts'
import type { Schema } from '../tool/schema.ts'
import { toJsonSchema } from '../tool/to-json-schema.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { copyOutput } from '../value/copy.ts'

/** An agent's definition, with its defaults filled in. */
export interface Agent {
  name: string
  model: Model
  instructions: string | undefined
  tools: Registry
  output: Schema | undefined
  maxSteps: number
}

/** The thread's history with the run's own messages after it, extended in place so that a turn costs the same. */
const prompts = new WeakMap<Frame, { messages: Message[]; history: number }>()

/** One turn of the model. Its whole reply is journaled before anything is done about it. */
export async function askModel(scope: Scope, agent: Agent): Promise<ModelReply> {
  const result = await perform(scope, { kind: 'model', name: agent.name }, (call) => generate(scope, agent, call))
  if (result.status === 'ok') return result.output as ModelReply
  const { error } = result as Extract<FinalResult, { status: 'error' }>
  throw new CapstanError(error.code, error.message)
}

async function generate(scope: Scope, agent: Agent, call: Call): Promise<FinalResult> {
  const { services, state, streams } = scope.drive
  const { model, maxSteps } = agent
  const conversation = scope.frame.conversation as Conversation
  if (conversation.turns >= maxSteps) {
    throw new CapstanError('STEP_LIMIT', `The agent "${agent.name}" took ${maxSteps} turns without answering.`, {
      hint: 'Ask for less at once, or raise limits.steps.',
    })
  }
  const { thread, user, id: runId } = state.header
  const key = thread && sharesThread(scope.frame) ? threadKey(thread.name, user) : undefined
  const request: ModelRequest = {
    instructions: agent.instructions,
    messages: key ? await withHistory(scope, key, thread?.length ?? 0) : conversation.messages,
    tools: agent.tools.list(),
    output: agent.output && toJsonSchema(agent.output),
  }
  if (isStopped(scope)) return never()

  const stream: Stream = {
    place: { path: scope.path, parent: scope.frame.call?.id },
    after: scope.drive.writer.length(),
    text: '',
    thinking: '',
  }
  const onDelta = (delta: ModelDelta): void => {
    if (delta.type === 'reset') stream.text = stream.thinking = ''
    else stream[delta.type] += delta.text
    services.announce(state.key, 'delta')
  }
  streams.set(call.id, stream)
  try {
    const info = { kind: 'model', name: model.id, provider: model.provider, runId, path: scope.path } as const
    const reply = await services.tracer.span(info, () => model.generate(request, { signal: signalOf(scope), onDelta }))
    return { status: 'ok', output: copyOutput(reply, "The model's reply") }
  } finally {
    streams.delete(call.id)
  }
}

async function withHistory(scope: Scope, key: string, length: number): Promise<Message[]> {
  const { frame, drive } = scope
  let prompt = prompts.get(frame)
  if (!prompt) {
    const { messages } = await fromStore(scope, drive.services.threads.read(key, length))
    prompt = { messages, history: messages.length }
    prompts.set(frame, prompt)
  }
  const own = (frame.conversation as Conversation).messages
  for (const message of own.slice(prompt.messages.length - prompt.history)) prompt.messages.push(message)
  return prompt.messages
}
