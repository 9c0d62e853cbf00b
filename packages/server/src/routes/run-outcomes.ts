import type { Run, RunFilter, Runtime, ToolResult } from '@capstan/core'

/** How a run ended for its caller. */
export type Outcome = 'done' | 'failed'

const CALL = 'call:'

/** A direct call's run is `done` once it has a result, even one that is an error or a denial. */
export function hasOutcome(run: Run, outcome: Outcome | undefined): boolean {
  if (outcome === undefined) return true
  if (run.status !== 'done') return outcome === run.status
  const wentThrough = !run.graph.startsWith(CALL) || (run.output as ToolResult | undefined)?.status === 'ok'
  return wentThrough === (outcome === 'done')
}

const keyOf = ({ user = '', id }: Run): string => `${encodeURIComponent(user)}/${id}`
const newestFirst = (a: Run, b: Run): number =>
  Date.parse(b.createdAt) - Date.parse(a.createdAt) || (keyOf(a) < keyOf(b) ? 1 : -1)

/** A page of the runs that may have an outcome. For failures it reads no graph's run that is done. */
export async function listCandidates(
  runtime: Runtime,
  filter: RunFilter,
  outcome: Outcome | undefined,
): Promise<Run[]> {
  if (outcome === undefined || filter.status !== undefined) return runtime.list(filter)
  if (outcome === 'done') return runtime.list({ ...filter, status: 'done' })
  const calls = runtime.tools
    .list()
    .filter((tool) => !tool.readOnly || ('needsApproval' in tool && tool.needsApproval))
    .map(({ name }) => CALL + name)
    .filter((graph) => graph === (filter.graph ?? graph))
  const lists = await Promise.all([
    runtime.list({ ...filter, status: 'failed' }),
    ...calls.map((graph) => runtime.list({ ...filter, graph, status: 'done' })),
  ])
  return lists.flat().sort(newestFirst).slice(0, filter.limit)
}
