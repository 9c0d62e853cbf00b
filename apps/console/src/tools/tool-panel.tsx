import type { JsonSchema } from '@capstan/core'
import { useEffect, useRef, useState } from 'preact/hooks'
import { get, path, post } from '../api/client.ts'
import type { Page } from '../api/use-runs.ts'
import { useSubmit } from '../api/use-submit.ts'
import { serverNow } from '../ui/clock.ts'
import { Fold } from '../ui/fold.tsx'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Problem, Working } from '../ui/states.tsx'
import { Value } from '../ui/value.tsx'
import { type Called, CallResult } from './call-result.tsx'

/** A tool as the server describes it. */
export interface ToolInfo {
  name: string
  description: string
  kind: 'function' | 'action' | 'graph' | 'wait'
  readOnly: boolean
  inputSchema: JsonSchema
}

/** Says what a tool can do to the world. */
export function ToolTag({ tool }: { tool: ToolInfo }) {
  if (tool.kind === 'action') return <span class="tag warn">moves money</span>
  if (tool.kind === 'graph' && !tool.readOnly) return <span class="tag warn">may move money</span>
  return <span class="tag">{tool.readOnly ? 'read-only' : 'writes'}</span>
}

/** The run that a call has just made, which knows what was paid. A reply names it only while it waits. */
async function findRun({ name }: ToolInfo, args: unknown, since: number): Promise<string | undefined> {
  const page = await get<Page>(path(['runs'], { graph: `call:${name}`, limit: 5 })).catch(() => undefined)
  const same = page?.runs.filter(({ input }) => JSON.stringify(input) === JSON.stringify(args))
  return same?.find(({ createdAt }) => Date.parse(createdAt) >= since)?.id
}

/** One tool's form, and the result of its last call. */
export function ToolPanel({ tool }: { tool: ToolInfo }) {
  const { busy, error, submit } = useSubmit()
  const [result, setResult] = useState<Called>()
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])

  // No idempotency key is sent: without one, the runtime asks before it repeats an action of the last ten minutes.
  const call = (args: unknown) =>
    submit(async () => {
      setResult(undefined)
      const since = serverNow()
      const result = await post<Called>(path(['tools', tool.name, 'call']), { args })
      setResult({ ...result, runId: tool.readOnly ? undefined : await findRun(tool, args, since) })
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
          verb={tool.readOnly ? 'Call' : 'Submit'}
          busy={busy}
          onSubmit={call}
        />
        <Fold class="plain" summary="Schema">
          <Value label="JSON Schema" value={tool.inputSchema} />
        </Fold>
      </section>
      {busy && <Working>Calling…</Working>}
      <Problem>{error}</Problem>
      {result && <CallResult result={result} />}
    </>
  )
}
