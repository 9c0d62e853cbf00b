import { mendValue } from '../tool/mend-value.ts'
import { parseJson } from '../value/parse-json.ts'
import { tryJson } from '../value/try-json.ts'
import type { ModelRequest, ToolCall } from './model.ts'

const MAY_HOLD_SLIP = /null|"([-\d[{"]|true|false|none|undefined|n\/a)/i

/** A call without the slips that have only one reading. One that has none keeps its very text. */
export function mendCall(call: ToolCall, { tools }: ModelRequest): ToolCall {
  if (!MAY_HOLD_SLIP.test(call.arguments)) return call
  const tool = tools.find(({ name }) => name === call.name)
  const written = tryJson(call.arguments, parseJson)
  if (!tool || written === undefined) return call
  const mended = JSON.stringify(mendValue(written, tool.inputSchema))
  return mended === JSON.stringify(written) ? call : { ...call, arguments: mended }
}
