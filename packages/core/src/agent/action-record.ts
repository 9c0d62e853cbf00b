import type { Message, ToolCall } from '../model/model.ts'
import type { Tool } from '../tool/tool.ts'

const MAX_PART_CHARS = 600
const NEVER_RAN = /^Error (UNKNOWN_TOOL|INVALID_ARGUMENTS|CALL_CUT_OFF):/

/** Text of at most `length` characters. The middle is left out, as a result's end often holds its verdict. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  const half = Math.max(1, Math.floor((length - 1) / 2))
  return `${text.slice(0, half)}…${text.slice(-half)}`.toWellFormed()
}

/**
 * One line for each call that may have changed something, with its result. Should they pass `maxChars`, plain tools'
 * lines give way before those that can move money, the oldest first, and what gave way is counted by tool.
 */
export function actionRecord(
  messages: readonly Message[],
  toolOf: (name: string) => Tool | undefined,
  maxChars: number,
): string {
  const lines: { name: string; text: string; plain: boolean }[] = []
  let asked: ToolCall[] = []
  for (const message of messages) {
    if (message.role === 'assistant') asked = [...message.calls]
    if (message.role !== 'tool') continue
    const args = clip(asked.shift()?.arguments ?? '', MAX_PART_CHARS).replace(/\s*[\r\n]\s*/g, ' ')
    const { name, text, isError } = message
    const tool = toolOf(name)
    if (tool?.readOnly || (isError && NEVER_RAN.test(text))) continue
    const result = clip(text, MAX_PART_CHARS).replace(/\s+/g, ' ')
    lines.push({ name, text: `${name} ${args} -> ${result}`, plain: tool?.kind === 'function' })
  }
  if (lines.length === 0) return ''

  const kept = new Set(lines)
  const counts = new Map<string, number>()
  let chars = lines.reduce((sum, { text }) => sum + text.length, 0)
  for (const line of lines.toSorted((a, b) => Number(b.plain) - Number(a.plain))) {
    if (chars <= maxChars || kept.size === 1) break
    kept.delete(line)
    chars -= line.text.length
    counts.set(line.name, (counts.get(line.name) ?? 0) + 1)
  }
  return [
    'Calls already made, oldest first. Do not make one again unless the user asks anew.',
    ...[...counts].map(([name, count]) => `${name}: ${count} earlier calls, too many to list`),
    ...[...kept].map(({ text }) => text),
  ].join('\n')
}
