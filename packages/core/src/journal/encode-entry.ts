import { encode } from '../value/codec.ts'
import type { TimedEntry } from './event.ts'

/** The text up to `at` of the two entries that every step writes, by the node's path. */
const heads = new Map<string, { node: string; started: string; completed: string }>()
const MAX_HEADS = 1000

/** An entry as it is stored. Serialising was a quarter of a step's cost, so what repeats at each visit is written once. */
export function encodeEntry(entry: TimedEntry): string {
  const isPlainStart = entry.type === 'node.started' && !entry.shape
  const isPlainEnd = entry.type === 'node.completed' && !entry.updates
  if (!(isPlainStart || isPlainEnd) || entry.parent !== undefined) return encode(entry)
  const { started, completed } = headsOf(entry.node, entry.path)
  if (entry.type === 'node.started') return `${started}${entry.at}}`
  return entry.update === undefined ? `${completed}${entry.at}}` : `${completed}${entry.at},"update":${encode(entry.update)}}`
}

function headsOf(node: string, path: string): { started: string; completed: string } {
  const known = heads.get(path)
  if (known?.node === node) return known
  if (heads.size === MAX_HEADS) heads.clear()
  const head = (type: string): string => `${JSON.stringify({ type, node, path }).slice(0, -1)},"at":`
  const made = { node, started: head('node.started'), completed: head('node.completed') }
  heads.set(path, made)
  return made
}
