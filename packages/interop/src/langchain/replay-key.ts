import { toJson } from '@capstan/core'
import type { ToolRunnableConfig } from '@langchain/core/tools'

/** How often each call was made, by LangGraph's scratchpad, which is new each time that it starts a task. */
const made = new WeakMap<object, Map<string, number>>()

/**
 * Names a call within LangGraph, which runs a whole node again after an interrupt or a crash. The node's namespace holds
 * the id of its task, which a replay keeps and a later turn does not. A model's call id alone would not do: models reuse them.
 */
export function replayKey(name: string, args: unknown, config: ToolRunnableConfig | undefined): string | undefined {
  const task = config?.metadata?.langgraph_checkpoint_ns
  if (typeof task !== 'string') return undefined
  const { thread_id: thread, __pregel_scratchpad: scratchpad = {} } = config?.configurable ?? {}
  const callId = config?.toolCall?.id
  const counts = made.get(scratchpad) ?? new Map<string, number>()
  const call = toJson([name, callId, args])
  const count = (counts.get(call) ?? 0) + 1
  made.set(scratchpad, counts.set(call, count))
  return toJson([thread, task, callId, count])
}
