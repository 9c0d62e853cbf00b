import type { Run, ToolResult } from '@capstan/core'
import { useEffect, useRef } from 'preact/hooks'
import { path } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { RequestCard } from '../approvals/request-card.tsx'
import { Candles } from '../chart/candles.tsx'
import { ActionLine } from '../spending/action-line.tsx'
import { fieldOf, forReading } from '../ui/format.ts'
import { runHref } from '../ui/location.ts'
import { Readable } from '../ui/readable.tsx'
import { Loaded, Problem, Working } from '../ui/states.tsx'

/** The reply to a call, with its run if it made one. */
export type Called = ToolResult & { runId?: string }

/** What came of a call: its request while that waits, each action in words, or else its output. */
export function CallResult({ result, user }: { result: Called; user?: string }) {
  const section = useKeptInView()
  const request = 'request' in result ? result.request : undefined
  const runId = request?.runId ?? result.runId
  return (
    <section class="stack result" aria-label="Result" aria-live="polite" tabIndex={-1} ref={section}>
      {runId === undefined ? (
        <Plain result={result} />
      ) : (
        <Followed id={runId} reply={result} user={request?.user ?? user} />
      )}
    </section>
  )
}

/** Scrolls to a result as it loads and grows, until the reader takes over. */
function useKeptInView() {
  const element = useRef<HTMLElement>(null)
  useEffect(() => {
    const observer = new ResizeObserver(() => element.current?.scrollIntoView({ block: 'nearest' }))
    observer.observe(element.current as HTMLElement)
    const gone = new AbortController()
    gone.signal.onabort = () => observer.disconnect()
    for (const type of ['wheel', 'touchmove']) addEventListener(type, () => gone.abort(), { signal: gone.signal })
    return () => gone.abort()
  }, [])
  return element
}

function Plain({ result }: { result: ToolResult }) {
  if (result.status === 'error') return <Problem>{result.error.message}</Problem>
  if (result.status === 'denied') return <Problem>Denied: {forReading(result.reason)}</Problem>
  if (result.status === 'unknown') return <Problem>The outcome is unknown: {result.reason}</Problem>
  if (result.status !== 'ok') return null
  return (
    <>
      <Candles output={result.output} />
      <Readable label="Output" value={result.output ?? null} />
    </>
  )
}

function Followed({ id, reply, user }: { id: string; reply: ToolResult; user: string | undefined }) {
  const resource = useResource<Run>(path(['runs', id], { user }), ({ status }) => (status === 'running' ? 700 : 10_000))
  // A call that was refused at the door made no run.
  if (resource.error?.status === 404) return <Plain result={reply} />
  return (
    <Loaded resource={resource}>
      {(run) => {
        const actions = run.actions.filter(
          ({ status, error }) => status !== 'unknown' && (status !== 'waiting' || error),
        )
        const result = run.status === 'done' ? (run.output as ToolResult) : undefined
        const isTold = actions.some(({ error }) => error) || (actions.length > 0 && fieldOf(result, 'status') === 'ok')
        return (
          <>
            {actions.length > 0 && (
              <div class="card list">
                {actions.map((action) => (
                  <ActionLine key={action.key} action={action} user={run.user} />
                ))}
              </div>
            )}
            {run.requests.map((request) => (
              <RequestCard key={request.id} request={request} linked />
            ))}
            {run.status === 'running' && <Working>Working…</Working>}
            {result && !isTold && <Plain result={result} />}
            <Problem>{run.status === 'failed' && run.error.message}</Problem>
            {run.requests.length === 0 && <a href={runHref(id, run.user)}>Open the run</a>}
          </>
        )
      }}
    </Loaded>
  )
}
