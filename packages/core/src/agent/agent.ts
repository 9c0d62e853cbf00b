import type { Model } from '../model/model.ts'
import type { Schema } from '../tool/schema.ts'
import type { AgentLimits } from './limits.ts'
import type { Toolbox } from './toolbox.ts'

/** An agent's definition, with its defaults filled in. */
export interface Agent {
  name: string
  model: Model
  instructions: string | undefined
  tools: Toolbox
  output: Schema | undefined
  limits: Required<AgentLimits>
}
