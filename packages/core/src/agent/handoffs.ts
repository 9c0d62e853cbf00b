import { CapstanError } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import { defineTool } from '../tool/define-tool.ts'
import { createRegistry } from '../tool/search/create-registry.ts'
import type { Registry } from '../tool/search/registry.ts'
import { toJsonSchema } from '../tool/to-json-schema.ts'
import type { Tool } from '../tool/tool.ts'
import { canonical } from '../value/codec.ts'
import { type AgentDefinition, definitionOf } from './agent.ts'

export function transferTool(name: string, description = ''): Tool {
  return defineTool({
    name: `transfer_to_${name}`,
    description: `Hands the conversation to the agent "${name}", which answers in your place. ${description}`.trim(),
    input: { type: 'object', properties: { reason: { type: 'string', description: 'What it should know.' } } },
    readOnly: true,
    execute: () => `The agent "${name}" takes over this question from here, with its own instructions and tools.`,
  })
}

export function handoffsOf({ name, handoffs }: Pick<AgentDefinition, 'name' | 'handoffs'>): AgentDefinition[] {
  const targets = Array.isArray(handoffs) ? handoffs.map((each: Graph) => definitionOf(each)) : [undefined]
  if (targets.every((target) => target !== undefined)) return targets
  throw new CapstanError('INVALID_GRAPH', `The handoffs of "${name}" must be a list of agents.`, {
    hint: 'To let it call a graph, put asTool(graph) in its tools.',
  })
}

/** Every agent that a run of `first` can reach, by name. Throws on a ring, and on what could not be obeyed. */
export function teamOf(first: AgentDefinition): Map<string, AgentDefinition> {
  const team = new Map<string, AgentDefinition>()
  function visit(member: AgentDefinition, before: readonly string[]): void {
    const { name } = member
    const path = [...before, name]
    if (before.includes(name)) {
      throw new CapstanError('INVALID_GRAPH', `The handoffs form a ring: ${path.join(' -> ')}.`, {
        hint: 'To get an answer back from an agent, put asTool(agent) in the tools instead.',
      })
    }
    if (team.get(name) === member) return
    if (team.has(name)) throw new CapstanError('INVALID_GRAPH', `Two agents in the handoffs are named "${name}".`)
    checkOutput(first, member)
    team.set(name, member)
    for (const next of handoffsOf(member)) visit(next, path)
  }
  visit(first, [])
  return team
}

function checkOutput(first: AgentDefinition, { name, output }: AgentDefinition): void {
  if (!output || output === first.output) return
  if (first.output && canonical(toJsonSchema(first.output)) === canonical(toJsonSchema(output))) return
  throw new CapstanError(
    'INVALID_GRAPH',
    `"${name}" would answer for "${first.name}", but has another output schema.`,
    {
      hint: 'Give both the same output, or leave it out of the one that takes over.',
    },
  )
}

/** The first agent's tools, and those that only the others have. A runtime needs them all to follow up open orders. */
export function toolsOfTeam(own: Registry, team: Map<string, AgentDefinition>): Registry {
  if (team.size === 1) return own
  const all = createRegistry([own])
  for (const tool of [...team.values()].flatMap(({ tools }) => tools.registry.list())) {
    if (!all.get(tool.name)) all.add(tool)
  }
  return all
}
