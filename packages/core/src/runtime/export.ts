import type { TimedEntry } from '../journal/event.ts'
import { decode, encode } from '../value/codec.ts'
import { redactValue } from '../value/redact-value.ts'
import type { Host } from './host.ts'
import type { RunExport } from './runtime.ts'

export async function exportRun({ supervisor, services }: Host, key: string): Promise<RunExport> {
  const { id, graph, version } = (await supervisor.load(key)).header
  const { entries } = await services.store.read(key)
  const events = entries.map((text) => JSON.parse(encode(redactValue(withoutSigned(decode(text) as TimedEntry)))))
  return { format: 1, id, graph, version, events }
}

/** Whoever holds a signed transaction or authorisation can send it. */
function withoutSigned(entry: TimedEntry): TimedEntry {
  if (entry.type === 'action.committed') return { ...entry, value: null }
  if (entry.type !== 'run.checkpointed') return entry
  const { actions, ...rest } = entry.checkpoint as { actions: { committed?: unknown }[] }
  return { ...entry, checkpoint: { ...rest, actions: actions.map(({ committed: _, ...action }) => action) } }
}
