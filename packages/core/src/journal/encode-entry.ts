import type { Values } from '../graph/values.ts'
import { encode, isPlainObject } from '../value/codec.ts'
import type { TimedEntry } from './event.ts'

/** The text of the entries that every step writes, as far as it is the same for one node in one millisecond. */
interface Texts {
  node: string
  place: string
  at: number
  started: string
  completed: string
  beforeUpdate: string
  field: { name: string; beforeValue: string } | undefined
}

const textsByPath = new Map<string, Texts>()
const MAX_PATHS = 1000

/** An entry as it is stored. Making and keeping this text is a third of a step's cost, so what repeats is shared. */
export function encodeEntry(entry: TimedEntry): string {
  const { type, parent } = entry
  if (parent !== undefined) return encode(entry)
  if (type === 'node.started' && !entry.shape) return textsOf(entry).started
  if (type !== 'node.completed' || entry.updates) return encode(entry)
  const { update } = entry
  return update === undefined ? textsOf(entry).completed : withUpdate(textsOf(entry), update)
}

/** Most nodes write one field, and the same one each time, so the text up to its value is shared too. */
function withUpdate(texts: Texts, update: unknown): string {
  const names = isPlainObject(update) ? Object.keys(update) : []
  const name = names[0]
  if (name === undefined || names.length > 1) return `${texts.beforeUpdate}${encode(update)}}`
  if (texts.field?.name !== name) texts.field = { name, beforeValue: `${texts.beforeUpdate}{${JSON.stringify(name)}:` }
  const rest = `${encode((update as Values)[name])}}}`
  return texts.field.beforeValue + rest
}

function textsOf({ node, path, at }: { node: string; path: string; at: number }): Texts {
  const found = textsByPath.get(path)
  const known = found?.node === node ? found : undefined
  if (known?.at === at) return known
  if (textsByPath.size === MAX_PATHS) textsByPath.clear()
  const place = known?.place ?? JSON.stringify({ node, path }).slice(1, -1)
  const started = `{"type":"node.started",${place},"at":${at}}`
  const ending = `{"type":"node.completed",${place},"at":${at}`
  const texts = {
    node,
    place,
    at,
    started,
    completed: `${ending}}`,
    beforeUpdate: `${ending},"update":`,
    field: undefined,
  }
  textsByPath.set(path, texts)
  return texts
}
