import { CapstanError } from '../errors/capstan-error.ts'
import type { Frame } from '../journal/state.ts'
import type { Agent, AgentDefinition } from './agent.ts'
import { handoffsOf, teamOf } from './handoffs.ts'
import { resolveLimits } from './limits.ts'

/** What an agent's machine remembers of who has the conversation. */
export interface Speaking {
  /** The agent that took over, if any has. */
  speaker: string | undefined
  /** What the speaker's function wrote as its instructions. */
  written: string | undefined
}

const speakers = new WeakMap<Frame, Speaking & { agent: Agent }>()

export function definitionOfSpeaker(first: AgentDefinition, { speaker }: Speaking): AgentDefinition {
  const definition = speaker === undefined ? first : teamOf(first).get(speaker)
  if (definition) return definition
  throw new CapstanError('INVALID_GRAPH', `"${first.name}" handed over to "${speaker}", which it no longer has.`)
}

/** The agent that has a frame's conversation. It is the same object for as long as it keeps it. */
export function speakerOf(frame: Frame, first: AgentDefinition, speaking: Speaking): Agent {
  const { speaker, written } = speaking
  const known = speakers.get(frame)
  if (known && known.speaker === speaker && known.written === written) return known.agent
  const definition = definitionOfSpeaker(first, speaking)
  const { name, model, tools, instructions, skillList } = definition
  const text = typeof instructions === 'string' ? instructions : written
  const agent: Agent = {
    name,
    model,
    tools,
    instructions: [text, skillList].filter(Boolean).join('\n\n') || undefined,
    output: first.output,
    limits: resolveLimits(first.limits, definition.limits),
    handoffs: handoffsOf(definition),
  }
  speakers.set(frame, { speaker, written, agent })
  return agent
}

/** The agents at work in a frame and in those above it. */
export function* agentsAbove(frame: Frame): Generator<{ agent: Agent; frame: Frame }> {
  for (let at: Frame | undefined = frame; at; at = at.call?.frame) {
    const agent = speakers.get(at)?.agent
    if (agent) yield { agent, frame: at }
  }
}
