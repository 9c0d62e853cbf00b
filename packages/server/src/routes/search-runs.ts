import { type Run, type RunFilter, type Runtime, toJson } from '@capstan/core'
import { hasOutcome, listCandidates, type Outcome } from './run-outcomes.ts'

const BATCH = 200
/** One request reads no more runs than this, however few of them match. */
const MAX_READ = 2000

/** A page of runs. `last` is where the next page begins, if there may be one. */
export interface RunPage {
  runs: Run[]
  last?: Run
}

/** The runs that hold every word of `query`, in any letter case. With no words, all of them. */
export async function searchRuns(
  runtime: Runtime,
  { outcome, ...filter }: RunFilter & { limit: number; outcome?: Outcome },
  query = '',
): Promise<RunPage> {
  const words = query.toLowerCase().match(/\S+/g) ?? []
  const { limit } = filter
  const size = words.length > 0 ? BATCH : limit + 1
  const found: Run[] = []
  let last: Run | undefined
  for (let read = 0; read < MAX_READ; read += size) {
    const batch = await listCandidates(runtime, { ...filter, after: last ?? filter.after, limit: size }, outcome)
    found.push(...batch.filter((run) => hasOutcome(run, outcome) && holdsAll(run, words)))
    if (found.length > limit) return { runs: found.slice(0, limit), last: found[limit - 1] }
    if (batch.length < size) return { runs: found }
    last = batch.at(-1)
  }
  return { runs: found, last }
}

function holdsAll(run: Run, words: string[]): boolean {
  if (words.length === 0) return true
  const { id, graph, status, thread, schedule, user, input, actions, requests } = run
  const summaries = [...actions, ...requests].map(({ summary }) => summary)
  const failure = run.status === 'failed' ? run.error.message : ''
  const text = [id, graph, status, thread, schedule, user, toJson(input), failure, ...summaries]
    .join('\n')
    .toLowerCase()
  return words.every((word) => text.includes(word))
}
