import type { JsonSchema, Run, RunRequest, ToolResult } from '@capstan/core'
import { useEffect, useRef, useState } from 'preact/hooks'
import { path, post } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { useSubmit } from '../api/use-submit.ts'
import { RequestCard } from '../approvals/request-card.tsx'
import { Candles } from '../chart/candles.tsx'
import { ActionLine } from '../spending/action-line.tsx'
import { Fold } from '../ui/fold.tsx'
import { runHref } from '../ui/location.ts'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Loaded, Problem, Working } from '../ui/states.tsx'
import { Value } from '../ui/value.tsx'

/** A tool as the server describes it. */
export interface ToolInfo {
  name: string
  description: string
  kind: 'function' | 'action' | 'graph'
  readOnly: boolean
  inputSchema: JsonSchema
}

/** Says what a tool can do to the world. */
export function ToolTag({ tool }: { tool: ToolInfo }) {
  if (tool.kind === 'action') return <span class="tag warn">moves money</span>
  return <span class="tag">{tool.readOnly ? 'read-only' : 'writes'}</span>
}

/** One tool's form, and the result of its last call. */
export function ToolPanel({ tool }: { tool: ToolInfo }) {
  const { busy, error, submit } = useSubmit()
  const [result, setResult] = useState<ToolResult>()
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])

  // No idempotency key is sent: without one, the runtime asks before it repeats an action of the last ten minutes.
  const call = (args: unknown) =>
    submit(async () => {
      setResult(undefined)
      setResult(await post<ToolResult>(path(['tools', tool.name, 'call']), { args }))
    })

  return (
    <>
      <header class="page-head">
        <h1 class="row wrap" ref={heading} tabIndex={-1}>
          <span class="mono">{tool.name}</span> <ToolTag tool={tool} />
        </h1>
        <p>{tool.description}</p>
      </header>
      <section class="card stack">
        <SchemaForm
          schema={tool.inputSchema}
          name="Arguments"
          verb={tool.kind === 'action' ? 'Submit' : 'Call'}
          busy={busy}
          onSubmit={call}
        />
        <Fold class="plain" summary="Schema">
          <Value label="JSON Schema" value={tool.inputSchema} />
        </Fold>
      </section>
      {busy && <Working>Calling…</Working>}
      <Problem>{error}</Problem>
      {result && <Result result={result} />}
    </>
  )
}

function Result({ result }: { result: ToolResult }) {
  const section = useRef<HTMLElement>(null)
  useEffect(() => section.current?.scrollIntoView({ block: 'nearest' }), [])
  return (
    <section class="stack result" aria-label="Result" aria-live="polite" ref={section}>
      {result.status === 'ok' && <Candles output={result.output} />}
      {result.status === 'ok' && <Value label="Result" value={result.output ?? null} />}
      {result.status === 'error' && <Problem>{result.error.message}</Problem>}
      {result.status === 'denied' && <Problem>Denied: {result.reason}</Problem>}
      {result.status === 'unknown' && !result.request && <Problem>The outcome is unknown: {result.reason}</Problem>}
      {'request' in result && result.request && <Pending request={result.request} />}
    </section>
  )
}

function Pending({ request: { runId, user } }: { request: RunRequest }) {
  const resource = useResource<Run>(path(['runs', runId], { user }), 1000)
  return (
    <Loaded resource={resource}>
      {(run) => (
        <>
          {run.requests.map((request) => (
            <RequestCard key={request.id} request={request} linked />
          ))}
          {run.status === 'running' && <Working>Working…</Working>}
          {run.requests.length === 0 && (
            <>
              {run.actions.map((action) => (
                <div class="card list" key={action.key}>
                  <ActionLine action={action} />
                </div>
              ))}
              {run.actions.length === 0 && run.status === 'done' && <Value label="Result" value={run.output} />}
              {run.actions.length === 0 && run.status === 'failed' && <Problem>{run.error.message}</Problem>}
              <a href={runHref(runId, user)}>Open the run</a>
            </>
          )}
        </>
      )}
    </Loaded>
  )
}
