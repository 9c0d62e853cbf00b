import type { JsonSchema, Run } from '@capstan/core'
import { useRef, useState } from 'preact/hooks'
import { path, post } from '../api/client.ts'
import { useKey, useSubmit } from '../api/use-submit.ts'
import { Confirm, Dialog } from '../ui/dialog.tsx'
import { go } from '../ui/location.ts'
import { isDirectCall } from '../ui/run-status.ts'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Problem, Working } from '../ui/states.tsx'
import type { Step } from './timeline-steps.ts'

type Box = 'Retry' | 'Update state' | 'Send a message' | 'Fork' | 'Cancel run'

interface Props {
  run: Run
  steps: readonly Step[]
  close(): void
}

const urlOf = (run: Run, verb: string) => path(['runs', run.id, verb], { user: run.user })

/** What a person can do to a run as it stands. */
export function Steering({ run, steps, loading }: Omit<Props, 'close'> & { loading: boolean }) {
  const [box, setBox] = useState<Box>()
  // These two boxes are filled in from the latest steps, so wait for them. Once open, they keep what was typed.
  const mustWait = loading && (box === 'Fork' || box === 'Send a message')
  const isOpen = useRef(false)
  isOpen.current = box !== undefined && (isOpen.current || !mustWait)
  const { busy, error, submit } = useSubmit()
  const close = () => setBox(undefined)
  const act = (verb: string) => () => post(urlOf(run, verb)).then(close)
  const failed = run.status === 'failed' ? run : undefined
  const isAlive = run.status === 'running' || run.status === 'waiting' || failed?.retryable || failed?.resumable
  const isGraph = !isDirectCall(run) && run.state !== undefined
  const offered: Record<Box, unknown> = {
    Retry: failed?.retryable,
    'Update state': isAlive && isGraph && Object.keys(run.state ?? {}).length > 0,
    'Send a message': isAlive && isGraph,
    Fork: !isDirectCall(run) && steps.some(({ kind, depth }) => kind === 'node' && depth === 0),
    'Cancel run': isAlive,
  }

  return (
    <>
      <div class="row wrap steering">
        {failed?.resumable && (
          <button type="button" class="button primary" aria-disabled={busy} onClick={() => submit(act('resume'))}>
            Resume
          </button>
        )}
        {(Object.keys(offered) as Box[])
          .filter((name) => offered[name])
          .map((name) => (
            <button
              key={name}
              type="button"
              class={name === 'Retry' ? 'button primary' : 'button'}
              onClick={() => setBox(name)}
            >
              {name}
            </button>
          ))}
      </div>
      <Problem>{error}</Problem>
      {box && !isOpen.current && <Working>Reading where the run is…</Working>}
      {box && isOpen.current && (
        <Dialog title={box} onClose={close}>
          {box === 'Retry' && (
            <Confirm verb="Retry now" act={act('retry')} onBack={close}>
              <p>
                It goes on at the step that failed, with what it had decided then. Nothing that was sent is sent again.
              </p>
            </Confirm>
          )}
          {box === 'Cancel run' && (
            <Confirm verb="End it for good" act={act('cancel')} onBack={close}>
              <p>A cancelled run cannot go on. Orders that it has placed stay, and its positions are not sold.</p>
            </Confirm>
          )}
          {box === 'Update state' && <Update run={run} steps={steps} close={close} />}
          {box === 'Send a message' && <Send run={run} steps={steps} close={close} />}
          {box === 'Fork' && <Fork run={run} steps={steps} close={close} />}
        </Dialog>
      )}
    </>
  )
}

/** A form of changes to a state: each control takes the kind of value that its field has now. */
function changesTo(state: Run['state'] = {}): JsonSchema {
  const properties = Object.entries(state).map(([name, value]) => [name, { default: value }])
  return { type: 'object', properties: Object.fromEntries(properties) }
}

const isEmpty = (changes: unknown) => JSON.stringify(changes) === '{}'

function Update({ run, close }: Props) {
  const { busy, error, submit } = useSubmit()
  const update = (state: unknown) =>
    submit(async () => {
      if (isEmpty(state)) throw new Error('Fill in a field to change.')
      await post(urlOf(run, 'update'), { state })
      close()
    })
  return (
    <>
      <p class="muted">
        Fill in only what should change. It is merged as a step's update is, and the next step sees it.
      </p>
      <SchemaForm schema={changesTo(run.state)} name="State" verb="Update" busy={busy} onSubmit={update} />
      <Problem>{error}</Problem>
    </>
  )
}

const MESSAGE = { type: 'object', properties: { name: { type: 'string' }, data: {} }, required: ['name'] }

function Send({ run, steps, close }: Props) {
  const { busy, error, submit } = useSubmit()
  const { keyFor } = useKey()
  const name = steps.findLast(({ kind }) => kind === 'receive')?.name
  const send = (message: unknown) =>
    submit(() => post(urlOf(run, 'send'), message as object, keyFor(message)).then(close))
  return (
    <>
      <p class="muted">It is kept until the run receives a message of that name.</p>
      <SchemaForm schema={MESSAGE} name="Message" initial={{ name }} verb="Send" busy={busy} onSubmit={send} />
      <Problem>{error}</Problem>
    </>
  )
}

function Fork({ run, steps }: Props) {
  const { busy, error, submit } = useSubmit()
  const { keyFor } = useKey()
  const visited = steps.filter(({ kind, depth }) => kind === 'node' && depth === 0).map(({ name }) => name)
  const [at, setAt] = useState(visited.at(-1))
  const fork = (state: unknown) =>
    submit(async () => {
      const body = { at, state: isEmpty(state) ? undefined : state }
      const { id, user } = await post<Run>(urlOf(run, 'fork'), body, keyFor(body))
      go({ view: 'runs', item: id, query: { user } })
    })
  return (
    <>
      <p class="muted">
        A new run starts from before a step, with any changes below. Each of its actions asks you first.
      </p>
      <label class="field">
        <span>Start at</span>
        <select value={at} onChange={(event) => setAt(event.currentTarget.value)}>
          {[...new Set(visited)].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <SchemaForm schema={changesTo(run.state)} name="State" verb="Start the fork" busy={busy} onSubmit={fork} />
      <Problem>{error}</Problem>
    </>
  )
}
