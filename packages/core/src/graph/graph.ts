import type { Schema } from '../tool/schema.ts'
import type { Registry } from '../tool/search/registry.ts'

declare const types: unique symbol

/** A compiled graph, or an agent. It holds no run state. */
export interface Graph<Input = unknown, Output = unknown> {
  readonly kind: 'graph' | 'agent'
  readonly name: string
  readonly version: string
  readonly description: string | undefined
  /** Describes a run's input: a string for an agent, an object of state fields for a graph. */
  readonly input: Schema
  /** The input's fields that hold a person's words. A secret pasted into one is hidden, as in an agent's input. */
  readonly prose?: readonly string[]
  /** An agent's tools. */
  readonly tools: Registry | undefined
  readonly [types]?: { input(value: Input): void; output: Output }
}
