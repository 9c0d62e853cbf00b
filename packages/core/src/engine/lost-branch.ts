import type { NodeDefinition } from '../graph/program.ts'
import { isGuarded } from '../run/replay-rules.ts'
import type { Branch, Frame } from '../run/state.ts'

/** Says which branch of the journal a node no longer has, if it held a call that must not be repeated or forgotten. */
export function lostBranch({ strands, values }: Frame, node: NodeDefinition): string | undefined {
  let size: number | undefined
  function has(branch: Branch): boolean {
    if (node.kind === 'node') return branch === undefined
    if (node.kind === 'parallel') return typeof branch === 'string' && Object.hasOwn(node.branches, branch)
    size ??= count(() => node.items(values as never))
    return typeof branch === 'number' && branch < size
  }
  for (const [branch, { calls }] of strands ?? []) {
    const call = calls.find(({ kind }) => isGuarded(kind))
    if (call && !has(branch)) return `"${call.path}" called "${call.name}", and is no longer a part of "${node.name}".`
  }
  return undefined
}

/** More items than a map may have. */
const MAX_COUNTED = 1_000_000

function count(items: () => Iterable<unknown>): number {
  let size = 0
  try {
    for (const _ of items()) if (++size > MAX_COUNTED) return 0
    return size
  } catch {
    return 0
  }
}
