import { readdirSync, readFileSync } from 'node:fs'
import type { Turn } from './model-server.ts'
import { hasSharedData, sharedData } from './shared-data.ts'

// biome-ignore lint/suspicious/noExplicitAny: recordings are other people's JSON.
type Recorded = any

const read = (...path: string[]): string => readFileSync(sharedData('llm-streams', ...path), 'utf8')
const list = (...path: string[]): string[] => (hasSharedData ? readdirSync(sharedData('llm-streams', ...path)) : [])
const parseLines = (lines: string[]): Recorded[] =>
  lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line))

/** Every single reply recorded in these folders: its events, or its whole body. */
export function recordedReplies(
  ...folders: string[]
): { name: string; turn: Turn; events?: Recorded[]; body?: Recorded }[] {
  return folders.flatMap((folder) =>
    list('vercel-ai', folder).flatMap((name) => {
      const text = read('vercel-ai', folder, name)
      if (name.endsWith('.json')) {
        const body = JSON.parse(text)
        return { name, body, turn: { status: body.error ? 400 : 200, body } }
      }
      const turns: Recorded[][] = []
      for (const event of parseLines(text.split('\n'))) {
        if (turns.length === 0 || /^(message_start|response\.created)$/.test(event.type)) turns.push([])
        turns.at(-1)?.push(event)
      }
      return turns.map((events, index) => ({ name: `${name} ${index + 1}`, events, turn: { events } }))
    }),
  )
}

/** The recorded conversations whose file names match: requests that the real service accepted, with its replies. */
export function recordedConversations(pattern: RegExp) {
  const files = list('pydantic-ai').filter((name) => pattern.test(name))
  return files.map((name) => ({
    name,
    steps: (JSON.parse(read('pydantic-ai', name)) as Recorded[]).map(({ request, json, sse }) => {
      const events = sse && parseLines(sse.split('\n').map((line: string) => line.replace(/^data: /, '')))
      return { request, body: json, events, turn: (events ? { events } : { status: 200, body: json }) as Turn }
    }),
  }))
}
