import type { NodeDefinition } from '../graph/program.ts'
import { isGuarded } from '../journal/replay-rules.ts'
import type { Branch, Frame } from '../journal/state.ts'
import { canonical } from '../value/codec.ts'
import { fingerprint } from '../value/fingerprint.ts'

/** Says which branch of the journal a node no longer has, if it held a call that must not be repeated or forgotten. */
export function lostBranch({ branches, values }: Frame, node: NodeDefinition): string | undefined {
  let items: unknown[] | undefined
  function has(branch: Branch, item: string | undefined): boolean {
    if (node.kind === 'node') return branch === undefined
    if (node.kind === 'parallel') return typeof branch === 'string' && Object.hasOwn(node.branches, branch)
    items ??= list(() => node.items(values as never))
    return typeof branch === 'number' && branch < items.length && (!item || item === digest(items[branch]))
  }
  for (const [branch, { calls, item }] of branches ?? []) {
    const call = calls.find(({ kind }) => isGuarded(kind))
    if (call && !has(branch, item))
      return `"${call.path}" called "${call.name}", and is no longer there in "${node.name}".`
  }
  return undefined
}

/** What a map's branch that has changed the world journals as it ends, so that its item is known if the list changes. */
export function itemMark({ branches }: Frame, branch: Branch, input: unknown): { item: string } | undefined {
  const item = typeof branch === 'number' && branches?.get(branch)?.calls.some(({ sent }) => sent) && digest(input)
  return item ? { item } : undefined
}

/** Undefined for an item that is not plain data. */
function digest(item: unknown): string | undefined {
  try {
    return fingerprint(canonical(item))
  } catch {
    return undefined
  }
}

/** More items than a map may have. */
const MAX_LISTED = 1_000_000

function list(items: () => Iterable<unknown>): unknown[] {
  const all: unknown[] = []
  try {
    for (const item of items()) if (all.push(item) > MAX_LISTED) return []
    return all
  } catch {
    return []
  }
}
