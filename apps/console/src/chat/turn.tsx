import type { Run } from '@capstan/core'
import { Fragment } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { useEvents } from '../api/use-events.ts'
import { RequestCard } from '../approvals/request-card.tsx'
import { Candles } from '../chart/candles.tsx'
import { readCandles } from '../chart/read-candles.ts'
import { failureOf, useSeen } from '../notices/unseen.ts'
import { type Step, toSteps } from '../runs/timeline-steps.ts'
import { ActionLine } from '../spending/action-line.tsx'
import { Status } from '../ui/badges.tsx'
import { Fold } from '../ui/fold.tsx'
import { brief, duration, fieldOf, forReading, inputLine, moment } from '../ui/format.ts'
import { changeKept, type Kept, readKept } from '../ui/kept.ts'
import { runHref } from '../ui/location.ts'
import { Markdown } from '../ui/markdown.tsx'
import { Readable } from '../ui/readable.tsx'
import { Problem, Working } from '../ui/states.tsx'
import { Value } from '../ui/value.tsx'

const TOOL_KINDS: Step['kind'][] = ['read', 'write', 'action', 'batch']

/** The words of replies that were cut off, by run. The server stores only whole ones. */
const CUT_OFF: Kept<[runId: string, text: string][]> = { name: 'cut-off', area: 'tab', initial: [] }

/** One question, what was done about it, and the answer. */
export function Turn({ run }: { run: Run }) {
  const { events, failed } = useEvents(run)
  const steps = useMemo(() => toSteps(events), [events])
  const answer = run.status === 'done' ? (fieldOf(run.output, 'answer') ?? run.output) : undefined
  const lastReply = steps.findLast(({ kind }) => kind === 'model')
  const tokens = run.usage.inputTokens + run.usage.outputTokens
  const direct = run.status === 'done' && fieldOf(run.output, 'via') === 'tool'
  const actions = run.actions.filter(({ status }) => status !== 'waiting' && status !== 'unknown')
  const said = useLastWords(run, lastReply)
  // One element holds the last reply as it streams and then the answer, so the page never shrinks between them.
  const closing =
    typeof answer === 'string'
      ? answer
      : answer === undefined && steps.findLast(isShown) === lastReply
        ? said
        : undefined
  const failure = useSeen<HTMLDivElement>(
    run.status === 'failed' ? failureOf(run.id, Date.parse(run.updatedAt)) : undefined,
  )

  return (
    <article class="turn">
      <p class="question">{inputLine(run.input, Number.POSITIVE_INFINITY)}</p>
      {steps.map((step) => (
        <Fragment key={step.seq}>
          {step.kind === 'model' && step.thinking && (
            <Fold class="plain" summary="Thinking">
              <p class="thinking muted">{step.thinking}</p>
            </Fold>
          )}
          {step.kind === 'model' && step.text && (step !== lastReply || (answer ?? closing) === undefined) && (
            <Markdown text={step.text} />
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
            <ActionLine key={action.key} action={action} user={run.user} />
          ))}
        </div>
      )}
      {closing &&
        (direct ? (
          <PlainAnswer text={closing} hasChart={steps.some(({ output }) => readCandles(output).length > 0)} />
        ) : (
          <Markdown text={closing} />
        ))}
      {answer !== undefined && typeof answer !== 'string' && <Readable label="Answer" value={answer} />}
      {run.status === 'running' && <Working>{failed ? 'Reconnecting…' : 'Working…'}</Working>}
      {run.status === 'failed' && (
        <div ref={failure}>
          <Problem>{run.error.message}</Problem>
        </div>
      )}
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

/** An answer made for a terminal. Its columns stay aligned, and its chart gives way to the one that is drawn. */
function PlainAnswer({ text, hasChart }: { text: string; hasChart: boolean }) {
  const shown = forReading(hasChart ? text.replace(/(^.*[┤┼].*\n)+.*\n?/m, '') : text).trim()
  return <p class={/ {2}/.test(shown) ? 'answer aligned' : 'answer lines'}>{shown}</p>
}

const isShown = ({ kind }: Step) => kind === 'model' || TOOL_KINDS.includes(kind)

/** The text of a run's last reply. What has streamed so far is kept, in case the reply is stopped. */
function useLastWords({ id }: Run, reply: Step | undefined): string | undefined {
  const isWhole = reply?.status === 'done'
  const text = reply?.text
  useEffect(() => {
    if (!text) return
    changeKept(CUT_OFF, (all) => {
      const others = all.filter(([runId]) => runId !== id)
      return isWhole ? (others.length === all.length ? all : others) : others.slice(-19).concat([[id, text]])
    })
  }, [text, isWhole])
  return text || (isWhole ? undefined : readKept(CUT_OFF).find(([runId]) => runId === id)?.[1])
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
