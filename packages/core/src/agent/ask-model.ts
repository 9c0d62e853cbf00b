import { CapstanError } from '../errors/capstan-error.ts'
import { appendOnly } from '../model/append-only.ts'
import type { ModelReply } from '../model/model.ts'
import type { Task } from '../task/task.ts'
import { toJsonSchema } from '../tool/to-json-schema.ts'
import type { Agent } from './agent.ts'
import { callModel } from './call-model.ts'
import { promptOf, shownTokens } from './prompt.ts'
import { crowdedRoom, summarise } from './summarise.ts'

const MAX_OVERFLOWS = 4

/** One turn of the model, after a summary of the older messages if they crowd its context or overflow it. */
export async function askModel(task: Task, agent: Agent): Promise<ModelReply> {
  const opening = promptOf(task, agent)
  const prompt = opening instanceof Promise ? await opening : opening
  const room = wasAsked(task) ? undefined : crowdedRoom(task, agent, prompt)
  // If this summary fails, the prompt may well fit all the same.
  if (room !== undefined) await summarise(task, agent, prompt, room)

  for (let overflows = 0; ; overflows++) {
    // The summary is a part of the call's name, so that a resumed turn is not handed the overflow that led to it.
    const { summary } = prompt
    const spec = { kind: 'model', name: agent.name, args: summary && { summarised: summary.count } } as const
    appendOnly.add(prompt.shown)
    const result = await callModel(task, agent, spec, {
      instructions: agent.instructions,
      messages: prompt.shown,
      tools: agent.tools.shown(prompt.found),
      output: agent.output && toJsonSchema(agent.output),
      cacheKey: prompt.cacheKey,
    })
    if (result.status === 'ok') return result.output
    const curable = result.error.code === 'MODEL_CONTEXT_OVERFLOW' && overflows < MAX_OVERFLOWS
    const failure = curable ? await summarise(task, agent, prompt, shownTokens(prompt) * 0.75) : undefined
    if (prompt.summary !== summary) continue
    const { code, message } = failure ?? result.error
    throw new CapstanError(code, message)
  }
}

/** Whether this turn's request was made before the run was cut off. It is then made again just as it was. */
const wasAsked = ({ calls }: Task): boolean =>
  calls.some(({ kind, result }) => kind === 'model' && result?.status !== 'error')
