import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { CallSpec } from '../journal/replay-rules.ts'
import type { ModelDelta, ModelReply, ModelRequest } from '../model/model.ts'
import type { Stream } from '../task/drive.ts'
import type { Task } from '../task/task.ts'
import { copyOutput } from '../value/copy.ts'
import type { Agent } from './agent.ts'
import { budgetsOf, checkBudgets } from './budget.ts'
import { abortOnTime, reachedLimit } from './limits.ts'

type ModelResult = { status: 'ok'; output: ModelReply } | { status: 'error'; error: ErrorInfo }

/**
 * One journaled request, if the agent's limits allow it. The whole reply, or what `keep` makes of it, is committed
 * before anything is done about it. Only the agent's own turns are streamed.
 */
export function callModel(
  task: Task,
  agent: Agent,
  spec: CallSpec,
  request: ModelRequest,
  keep?: (reply: ModelReply) => ModelReply,
): Promise<ModelResult> {
  return task.perform(spec, async (call) => {
    const limit = reachedLimit(task, agent)
    if (limit) throw limit
    const budgets = budgetsOf(task.frame)
    if (budgets.length > 0) await checkBudgets(budgets, agent.model)
    const { services, state, streams, writer } = task.drive
    const model = services.simulation?.resolveModel(agent.model) ?? agent.model
    const { path } = task
    const stream: Stream = {
      place: { path, parent: task.frame.call?.id },
      after: writer.length(),
      text: '',
      thinking: '',
    }
    const onDelta = (delta: ModelDelta): void => {
      if (delta.type === 'reset') stream.text = stream.thinking = ''
      else stream[delta.type] += delta.text
      services.announce(state.key, 'delta')
    }
    if (spec.kind === 'model') streams.set(call.id, stream)
    const disarm = abortOnTime(task, agent)
    try {
      const info = { kind: 'model', name: model.id, provider: model.provider, runId: state.header.id, path } as const
      const reply = await services.tracer.span(info, () => model.generate(request, { signal: task.signal, onDelta }))
      return { status: 'ok', output: copyOutput(keep ? keep(reply) : reply, "The model's reply") }
    } finally {
      disarm()
      streams.delete(call.id)
    }
  }) as Promise<ModelResult>
}
