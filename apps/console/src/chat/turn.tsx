import type { Run } from '@capstan/core'
import { Fragment } from 'preact'
import { useMemo } from 'preact/hooks'
import { useEvents } from '../api/use-events.ts'
import { RequestCard } from '../approvals/request-card.tsx'
import { Candles } from '../chart/candles.tsx'
import { type Step, toSteps } from '../runs/timeline-steps.ts'
import { ActionLine } from '../spending/action-line.tsx'
import { Status } from '../ui/badges.tsx'
import { Fold } from '../ui/fold.tsx'
import { brief, duration, fieldOf, inputLine, moment } from '../ui/format.ts'
import { runHref } from '../ui/location.ts'
import { Problem, Working } from '../ui/states.tsx'
import { Value } from '../ui/value.tsx'

const TOOL_KINDS: Step['kind'][] = ['read', 'write', 'action', 'batch']

/** One question, what was done about it, and the answer. */
export function Turn({ run }: { run: Run }) {
  const { events, failed } = useEvents(run)
  const steps = useMemo(() => toSteps(events), [events])
  const answer = run.status === 'done' ? (fieldOf(run.output, 'answer') ?? run.output) : undefined
  const lastReply = steps.findLast(({ kind }) => kind === 'model')
  const tokens = run.usage.inputTokens + run.usage.outputTokens
  const direct = run.status === 'done' && fieldOf(run.output, 'via') === 'tool'
  const actions = run.actions.filter(({ status }) => status !== 'waiting' && status !== 'unknown')

  return (
    <article class="turn">
      <p class="question">{inputLine(run.input, Number.POSITIVE_INFINITY)}</p>
      {steps.map((step) => (
        <Fragment key={step.seq}>
          {step.kind === 'model' && step.thinking && (
            <Fold class="plain" summary="Thinking">
              <p class="answer muted">{step.thinking}</p>
            </Fold>
          )}
          {step.kind === 'model' && step.text && (answer === undefined || step !== lastReply) && (
            <p class="answer">{step.text}</p>
          )}
          {TOOL_KINDS.includes(step.kind) && <ToolCall step={step} />}
        </Fragment>
      ))}
      {run.requests.map((request) => (
        <RequestCard key={request.id} request={request} />
      ))}
      {actions.length > 0 && (
        <div class="card list">
          {actions.map((action) => (
            <ActionLine key={action.key} action={action} />
          ))}
        </div>
      )}
      {typeof answer === 'string' ? <p class="answer">{answer}</p> : <Value label="Answer" value={answer} />}
      {run.status === 'running' && <Working>{failed ? 'Reconnecting…' : 'Working…'}</Working>}
      {run.status === 'failed' && <Problem>{run.error.message}</Problem>}
      <p class="muted small">
        {run.status === 'cancelled' && 'Stopped · '}
        {run.status === 'waiting' && run.requests.length === 0 && run.wakeAt && `Asleep until ${moment(run.wakeAt)} · `}
        {direct && 'Straight from a tool, with no model · '}
        {tokens > 0 && `${tokens.toLocaleString()} tokens · `}
        <a href={runHref(run.id, run.user)}>Timeline</a>
        {run.status === 'failed' && run.actions.length === 0 && (
          <>
            {' · '}
            <a href="#/tools">Call a tool by hand, with no model</a>
          </>
        )}
      </p>
    </article>
  )
}

function ToolCall({ step }: { step: Step }) {
  const summary = (
    <>
      <span class="mono">{step.name}</span>
      <span class="grow clip muted">{brief(step.input)}</span>
      {step.status === 'done' ? (
        <span class="took">{duration((step.endedAt ?? 0) - step.startedAt)}</span>
      ) : (
        <Status status={step.status} />
      )}
    </>
  )
  return (
    <>
      <Fold class="card call" summary={summary}>
        <Value label="Arguments" value={step.input} />
        <Value label="Result" value={step.output} />
        <Value label="Error" value={step.error} />
      </Fold>
      <Candles output={step.output} />
    </>
  )
}
