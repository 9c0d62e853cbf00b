import { toolAliases } from '../tool/alias.ts'
import { isRecord } from '../tool/schema-tree.ts'
import { parseJson } from '../value/parse-json.ts'
import { tryJson } from '../value/try-json.ts'
import { mendCall } from './mend-call.ts'
import type { ModelReply, ModelRequest } from './model.ts'

const WRAPPERS = [
  ['```json', '```'],
  ['```tool_call', '```'],
  ['```', '```'],
  ['<tool_call>', '</tool_call>'],
  ['<|python_tag|>', ''],
] as const

/**
 * The reply with its text turned into a call, if the whole text is one JSON object that holds an offered tool's `name`
 * and its `arguments` or `parameters`. JSON within prose, and JSON that was cut off, is never a call.
 */
export function recoverCall(reply: ModelReply, request: ModelRequest): ModelReply | undefined {
  if (!mayHoldCall(reply, request) || reply.finish !== 'stop') return undefined
  const printed = parseObject(unwrap(reply.text.trim()))
  if (!printed) return undefined
  const { name, type = 'function', id: _id, ...rest } = printed
  const [key, ...others] = Object.keys(rest)
  if (type !== 'function' || others.length > 0 || (key !== 'arguments' && key !== 'parameters')) return undefined
  const tool = offered(request, name)
  const args = typeof rest[key] === 'string' ? rest[key] : JSON.stringify(rest[key])
  if (tool === undefined || !parseObject(args)) return undefined
  const { opaque: _opaque, ...kept } = reply
  return {
    ...kept,
    text: '',
    calls: [mendCall({ id: '', name: tool, arguments: args }, request)],
    finish: 'tool-calls',
  }
}

/** Whether a reply that makes no call shows one in its text: the model meant to use a tool, and failed to. */
export function printsCall(reply: ModelReply, request: ModelRequest): boolean {
  if (!mayHoldCall(reply, request)) return false
  if (/<tool_call>|<\|python_tag\|>|\[TOOL_CALLS\]|<function=/.test(reply.text)) return true
  if (!/["'](?:arguments|parameters)["']\s*:/.test(reply.text)) return false
  const names = [...reply.text.matchAll(/["']name["']\s*:\s*["']([^"'\n]{1,200})["']/g)]
  return names.some(([, name]) => offered(request, name) !== undefined)
}

function mayHoldCall({ calls, text }: ModelReply, { tools }: ModelRequest): boolean {
  return calls.length === 0 && tools.length > 0 && (text.includes('{') || text.includes('<'))
}

function offered({ tools }: ModelRequest, name: unknown): string | undefined {
  const names = tools.map((tool) => tool.name)
  const real = typeof name === 'string' ? toolAliases(names).toName(name) : undefined
  return names.find((candidate) => candidate === real)
}

function unwrap(text: string): string {
  const wrapper = WRAPPERS.find(([open, close]) => text.startsWith(open) && text.endsWith(close))
  return wrapper ? text.slice(wrapper[0].length, text.length - wrapper[1].length) : text
}

function parseObject(text: string): Record<string, unknown> | undefined {
  const value = tryJson(text, parseJson)
  return isRecord(value) ? value : undefined
}
