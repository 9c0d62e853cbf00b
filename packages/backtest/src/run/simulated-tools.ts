import { CapstanError, createRegistry, defineTool, type Tool, type Toolkit, type Tools } from '@capstan/core'
import { isOwnTool } from '@capstan/toolkit-cex/feed'
import type { Activity } from './activity.ts'

/** What a graph's tools become in a backtest. */
export interface SimulatedTools {
  /** Those that can be called by name. */
  list: Tool[]
  resolve(tool: Tool): Tool
  /** What a name means that no tool has: live, it may be any of the runtime's. */
  unknown(name: string): Tool | undefined
  /** The names of those that were called and refused. */
  refused: Set<string>
}

const TIMEOUT_MS = 30_000

function checkGiven(tool: Tool): void {
  const problem = tool.kind === 'action' ? 'moves money' : tool.name.startsWith('cex_') && 'is simulated already'
  if (!problem) return
  throw new CapstanError('NOT_IN_BACKTEST', `"${tool.name}" ${problem}, so a backtest cannot be given it.`, {
    hint: 'Leave it out of `tools`.',
  })
}

/** Sends every `cex_*` tool to the simulated market, and lets through only what is pure or `given`. */
export function simulatedTools(cex: Toolkit, given: Tools | undefined, activity: Activity): SimulatedTools {
  const allowed = given ? createRegistry(given).list() : []
  allowed.forEach(checkGiven)
  const list = [...Object.values(cex).flatMap((tool) => tool ?? []), ...allowed]
  const byName = new Map(list.map((tool) => [tool.name, tool]))
  const resolved = new WeakMap<Tool, Tool>()
  const refused = new Set<string>()

  function refusal({ name, description }: Pick<Tool, 'name' | 'description'>): Tool {
    function execute(): never {
      refused.add(name)
      const hint = 'It could see the present or change it. Give `tools` a stand-in of that name, or mark it `pure`.'
      throw new CapstanError('NOT_IN_BACKTEST', `"${name}" cannot be used in a backtest.`, { hint })
    }
    return defineTool({
      name,
      description,
      input: { type: 'object', additionalProperties: true },
      readOnly: true,
      execute,
    })
  }

  function timeless(tool: Tool): Tool {
    if (tool.kind === 'wait') return Object.create(tool, { check: { value: timeless(tool.check) } })
    if (tool.kind !== 'function') return tool
    const execute: typeof tool.execute = (args, ctx) => activity.outside(() => tool.execute(args, ctx))
    return Object.create(tool, { execute: { value: execute }, timeoutMs: { value: tool.timeoutMs ?? TIMEOUT_MS } })
  }

  function choose(tool: Tool): Tool {
    if (isOwnTool(cex, tool)) return tool
    const namesake = byName.get(tool.name)
    if (namesake) return isOwnTool(cex, namesake) ? namesake : timeless(namesake)
    // A graph's own calls come through here in their turn.
    if (tool.kind === 'graph') return tool
    const { pure } = tool.kind === 'wait' ? tool.check : (tool as { pure?: boolean })
    return pure ? tool : refusal(tool)
  }

  function resolve(tool: Tool): Tool {
    const chosen = resolved.get(tool) ?? choose(tool)
    resolved.set(tool, chosen).set(chosen, chosen)
    return chosen
  }

  const unknown = (name: string): Tool | undefined =>
    name.startsWith('cex_') ? undefined : refusal({ name, description: 'Not in a backtest.' })

  return { list, resolve, unknown, refused }
}
