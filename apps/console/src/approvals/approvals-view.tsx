import type { Run, RunRequest } from '@capstan/core'
import { Inbox } from 'lucide-preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { get, path } from '../api/client.ts'
import { SLOW_POLL_MS } from '../api/status.ts'
import { useLoader, useResource } from '../api/use-resource.ts'
import { counted } from '../ui/format.ts'
import { changeKept, type Kept, useKept } from '../ui/kept.ts'
import type { Place } from '../ui/location.ts'
import { Pager } from '../ui/pager.tsx'
import { Empty, Loaded } from '../ui/states.tsx'
import { ClosedRequest } from './closed-request.tsx'
import { RequestCard } from './request-card.tsx'
import type { Verb } from './respond.ts'

const PAGE = 20

interface Page {
  requests: RunRequest[]
  next?: string
}

/** A request in its place on the page. The plan that an amendment makes takes the place of the one withdrawn. */
interface Slot {
  request: RunRequest
  order: string
  closed?: boolean
  verb?: Verb
}

const CLOSED: Kept<Slot[]> = { name: 'closed', area: 'site', initial: [] }

const orderOf = ({ kind, createdAt, id }: RunRequest) => `${kind === 'unknown-outcome' ? 0 : 1} ${createdAt} ${id}`

/** Keeps a request's place until it is dismissed. What this page did about it outranks merely finding it gone. */
function keep(slot: Slot): void {
  changeKept(CLOSED, (slots) => {
    if (!slot.verb && slots.some(({ order, closed }) => order === slot.order && closed)) return slots
    return [...slots.filter(({ order }) => order !== slot.order), slot].slice(-PAGE)
  })
}

async function readPage(cursor: string | undefined): Promise<Page> {
  const page = await get<Page>(path(['requests'], { limit: PAGE, cursor }))
  if (cursor || !page.next) return page
  // An unknown outcome holds its account up, so it must not wait on a later page.
  const urgent = await get<Page>(path(['requests'], { limit: PAGE, kind: 'unknown-outcome' }))
  const later = urgent.requests.filter(({ id }) => !page.requests.some((each) => each.id === id))
  return { ...page, requests: [...later, ...page.requests] }
}

/** The inbox: unknown outcomes first, then the oldest. A card that closes gives its place to what became of it. */
export function ApprovalsView({ place, count }: { place: Place; count: number }) {
  const cursor = place.query?.cursor
  const inbox = useLoader(`requests ${cursor}`, () => readPage(cursor), SLOW_POLL_MS)
  const kept = useKept(CLOSED)
  const open = inbox.data?.requests ?? []
  const last = useRef<RunRequest[]>([])
  const dismissed = useRef(new Set<string>())

  // A request leaves a page only by closing: it expired, or someone else responded.
  const gone = last.current.filter(({ id }) => !open.some((each) => each.id === id))
  const unkept = (request: RunRequest) =>
    !dismissed.current.has(request.id) && !kept.some((slot) => slot.request.id === request.id)
  const slotOf = (request: RunRequest): Slot => ({ request, order: orderOf(request), closed: gone.includes(request) })
  const fresh = [...open, ...gone].filter(unkept).map(slotOf)
  const slots = [...kept, ...fresh.filter(({ order }) => !kept.some((slot) => slot.order === order))]
  useLayoutEffect(() => {
    for (const slot of fresh) if (slot.closed) keep(slot)
    last.current = open
  }, [inbox.data])

  function handled(slot: Slot, verb: Verb, run: Run) {
    const isNew = ({ kind, createdAt }: RunRequest) => kind === 'approval' && createdAt > slot.request.createdAt
    const amended = verb === 'amend' ? run.requests.findLast(isNew) : undefined
    if (amended) dismissed.current.add(slot.request.id)
    keep(amended ? { ...slot, request: amended, verb } : { ...slot, closed: true, verb })
  }

  function dismiss(closed: readonly Slot[]) {
    for (const { request } of closed) dismissed.current.add(request.id)
    changeKept(CLOSED, (all) => all.filter((slot) => !closed.some(({ order }) => order === slot.order)))
    document.querySelector('main')?.focus({ preventScroll: true })
  }

  const closed = slots.filter((slot) => slot.closed)
  return (
    <div class="page narrow">
      <header class="page-head">
        <h1>Approvals</h1>
        <p>Nothing here is sent until you approve it, and then only the plan shown.</p>
      </header>
      <Loaded resource={inbox}>
        {({ next }) => (
          <>
            {slots
              .toSorted((a, b) => (a.order < b.order ? -1 : 1))
              .map((slot) => (
                <Held key={slot.order} slot={slot} onHandled={handled} onDismiss={() => dismiss([slot])} />
              ))}
            {closed.length > 1 && (
              <button type="button" class="button more" onClick={() => dismiss(closed)}>
                Dismiss {counted(closed.length, 'outcome')}
              </button>
            )}
            {open.length === 0 && (
              <Empty icon={Inbox} title={cursor ? 'There are no later requests' : 'Nothing is waiting for you'}>
                Approvals, questions and unknown outcomes appear here as runs raise them.
              </Empty>
            )}
            <Pager
              place={place}
              next={next}
              more={`Later requests (${count.toLocaleString()} in all)`}
              first="Oldest"
            />
          </>
        )}
      </Loaded>
    </div>
  )
}

/** A slot never gets shorter when its request closes, so the next Approve cannot slide under the pointer. */
function Held(props: { slot: Slot; onHandled(slot: Slot, verb: Verb, run: Run): void; onDismiss(): void }) {
  const { slot } = props
  const element = useRef<HTMLDivElement>(null)
  const height = useRef<number>(undefined)
  if (slot.closed) height.current ??= element.current?.getBoundingClientRect().height ?? 0
  return (
    <div class="slot" ref={element} tabIndex={-1} style={{ minHeight: `${height.current ?? 0}px` }}>
      {slot.closed ? (
        <ClosedRequest request={slot.request} verb={slot.verb} onDismiss={props.onDismiss} />
      ) : (
        <RequestCard
          key={slot.request.id}
          request={slot.request}
          onHandled={(verb, run) => props.onHandled(slot, verb, run)}
          linked
        />
      )}
      {slot.verb === 'amend' && !slot.closed && <Follow key={`follow ${slot.request.id}`} slot={slot} />}
    </div>
  )
}

/** An amended request may belong on another page, so its own run is asked whether it is still open. */
function Follow({ slot }: { slot: Slot }) {
  const { id, runId, user } = slot.request
  const { data, error } = useResource<Run>(path(['runs', runId], { user }), SLOW_POLL_MS)
  const isGone = error?.status === 404 || data?.requests.every((request) => request.id !== id)
  useEffect(() => {
    if (isGone) keep({ ...slot, closed: true, verb: undefined })
  }, [isGone])
  return null
}
