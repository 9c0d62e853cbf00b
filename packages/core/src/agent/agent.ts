import type { Graph } from '../graph/graph.ts'
import type { Model } from '../model/model.ts'
import type { Schema } from '../tool/schema.ts'
import type { Tool } from '../tool/tool.ts'
import type { Instructions } from './instructions.ts'
import type { AgentLimits, Limits } from './limits.ts'
import type { Toolbox } from './toolbox.ts'

/** An agent as it was defined. */
export interface AgentDefinition {
  name: string
  model: Model
  instructions: Instructions | undefined
  /** What its instructions say of its skills. */
  skillList: string | undefined
  tools: Toolbox
  output: Schema | undefined
  limits: AgentLimits
  handoffs: readonly Graph[]
  /** The tool by which another agent hands over to it. */
  transfer: Tool
}

/** The agent that has the conversation in one run, with its instructions written and its limits filled in. */
export interface Agent {
  name: string
  model: Model
  instructions: string | undefined
  tools: Toolbox
  output: Schema | undefined
  limits: Limits
  handoffs: readonly AgentDefinition[]
}

const slot = Symbol.for('capstan.agent')

export const withDefinition = <Face extends Graph>(graph: Face, definition: AgentDefinition): Face => ({
  ...graph,
  [slot]: definition,
})

export const definitionOf = (graph: Graph): AgentDefinition | undefined =>
  (graph as { [slot]?: AgentDefinition } | undefined)?.[slot]
