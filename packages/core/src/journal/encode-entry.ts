import { encode } from '../value/codec.ts'
import type { TimedEntry } from './event.ts'

/** The text of the entries that every step writes, as far as it is the same for one node in one millisecond. */
interface Texts {
  node: string
  place: string
  at: number
  started: string
  completed: string
  beforeUpdate: string
}

const textsByPath = new Map<string, Texts>()
const MAX_PATHS = 1000

/** An entry as it is stored. Making and keeping this text is a third of a step's cost, so what repeats is shared. */
export function encodeEntry(entry: TimedEntry): string {
  const { type, parent } = entry
  if (parent !== undefined) return encode(entry)
  if (type === 'node.started' && !entry.shape) return textsOf(entry).started
  if (type !== 'node.completed' || entry.updates) return encode(entry)
  const { completed, beforeUpdate } = textsOf(entry)
  const { update } = entry
  return update === undefined ? completed : `${beforeUpdate}${encode(update)}}`
}

function textsOf({ node, path, at }: { node: string; path: string; at: number }): Texts {
  const found = textsByPath.get(path)
  const known = found?.node === node ? found : undefined
  if (known?.at === at) return known
  if (textsByPath.size === MAX_PATHS) textsByPath.clear()
  const place = known?.place ?? JSON.stringify({ node, path }).slice(1, -1)
  const started = `{"type":"node.started",${place},"at":${at}}`
  const ending = `{"type":"node.completed",${place},"at":${at}`
  const texts = { node, place, at, started, completed: `${ending}}`, beforeUpdate: `${ending},"update":` }
  textsByPath.set(path, texts)
  return texts
}
