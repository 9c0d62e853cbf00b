import type { Tool } from './tool.ts'
import type { ToolResult } from './tool-result.ts'
import { validate } from './validate.ts'

type Success = Extract<ToolResult, { status: 'ok' }>

/**
 * Whether a model is shown something other than this tool's output.
 *
 * @internal
 */
export const hidesOutput = (tool: Tool): boolean => tool.kind === 'function' && tool.toModelOutput !== undefined

/**
 * A result as a model may see it. Should `toModelOutput` fail, the output stays hidden and the call still succeeded.
 *
 * @internal
 */
export async function forModel<Result extends ToolResult>(
  tool: Tool | undefined,
  args: unknown,
  result: Result,
): Promise<Result | Success> {
  if (result.status !== 'ok' || tool?.kind !== 'function' || !tool.toModelOutput) return result
  const checked = await validate(tool.input, args)
  try {
    return { status: 'ok', output: await tool.toModelOutput(result.output, checked.ok ? checked.value : args) }
  } catch {
    return { status: 'ok', output: 'It ran, but its result cannot be shown.' }
  }
}
