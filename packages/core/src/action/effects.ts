import { setTimeout as pause } from 'node:timers/promises'
import type { BatchCall } from '../graph/context.ts'
import type { Ending } from '../journal/event.ts'
import { type ActionState, type Asked, type Call, isUnsettled } from '../journal/state.ts'
import { never } from '../task/drive.ts'
import { denialOf, resolutionOf } from '../task/requests.ts'
import type { Task } from '../task/task.ts'
import { toolContext } from '../task/tool-context.ts'
import { toFault } from '../tool/run/classify-failure.ts'
import type { Action } from '../tool/tool.ts'
import { admit, denying } from './admit.ts'
import { sendWithFollower } from './follow.ts'
import type { Effect, Facts } from './next.ts'
import { planAgain, revalue } from './plan.ts'
import { scopeHere, scopeMismatch } from './prepare.ts'
import { CUT_OFF, reconcile } from './reconcile.ts'
import { type Depth, updateAfter, updateBefore } from './update-book.ts'

export const BATCH_STOPPED = {
  status: 'denied',
  code: 'BATCH_STOPPED',
  reason: 'It was not sent: an earlier action of its batch did not succeed.',
} as const

/** Most unknown outcomes are cleared by their first look-up, so a newly barred action stays in this process a while. */
const HELD_LOOKS = 8
const HELD_PAUSE_MS = 250
const BARRED_PAUSE_MS = { least: 1000, most: 15_000 }

/** One action on its way in this process. */
export interface Trip extends Omit<Facts, 'stopped' | 'batchFailed' | 'approval'> {
  task: Task
  call: Call
  /** The action's own item, and those after it in its batch. */
  items: readonly BatchCall[]
  tool: Action
  action: ActionState
  before: ActionState | undefined
  /** How far resting orders are looked up before it is next judged. */
  depth: Depth
  /** Its plan was not made just now, so its prices may have moved. */
  hasWaited: boolean
  heldLooks: number
  /** Why its outcome is unknown, and when to look again. */
  cause: string
  lookAgainAt?: number
}

export function startTrip(task: Task, call: Call, items: readonly BatchCall[], index: number, isFresh: boolean): Trip {
  const actions = call.actions as ActionState[]
  const action = actions[index] as ActionState
  return {
    task,
    call,
    items: items.slice(index),
    tool: (items[index] as BatchCall).tool,
    action,
    before: actions[index - 1],
    verified: isFresh,
    barred: false,
    stale: false,
    holdsIntent: false,
    lookedUp: false,
    depth: 'likely',
    hasWaited: !isFresh,
    heldLooks: action.blocked || task.drive.services.skipBackOff ? 0 : HELD_LOOKS,
    cause: CUT_OFF,
  }
}

export const factsOf = (trip: Trip): Facts => ({
  ...trip,
  stopped: trip.task.isStopped,
  batchFailed: hasBatchFailed(trip),
  approval: approvalOf(trip.call),
})

function hasBatchFailed({ before }: Trip): boolean {
  return before !== undefined && (before.ending?.status !== 'done' || before.ending.shortfall !== undefined)
}

function approvalOf({ asked }: Call): Facts['approval'] {
  if (!asked) return 'none'
  if (!asked.resolution) return 'open'
  const { status } = asked.resolution
  return status === 'approved' || status === 'amended' ? status : 'refused'
}

/** How each of the road's decisions is carried out. */
export const EFFECTS: Record<Effect, (trip: Trip) => Promise<unknown>> = {
  'await-approval': ({ task, call }) => resolutionOf(task, call.asked as Asked),

  async 'await-account'(trip) {
    const { task, action } = trip
    const { state, services } = task.drive
    trip.barred = false
    if (trip.heldLooks-- > 0) return pause(HELD_PAUSE_MS)
    const now = services.clock.now()
    const pauseMs = Math.min(Math.max((now - action.at) / 4, BARRED_PAUSE_MS.least), BARRED_PAUSE_MS.most)
    const unsettled = state.unsettled.size
    await task.wait(() => state.unsettled.size < unsettled, { wakeAt: Math.ceil(now + pauseMs) })
  },

  async 'prepare-again'(trip) {
    trip.stale = false
    await planAgain(trip.task, unsent(trip), trip.items).catch((error) => denyFor(trip, error))
  },

  async verify(trip) {
    const { task, tool, action } = trip
    let mismatch: string | undefined
    try {
      const here = await task.drive.services.rideOut(() => scopeHere(tool, action, toolContext(task)), task.signal)
      mismatch = scopeMismatch(action, here)
    } catch (error) {
      return denyFor(trip, error)
    }
    trip.verified = mismatch === undefined
    if (trip.verified) return
    const message = `${mismatch} Nothing was sent. Resume the run where that account is configured, or cancel it.`
    return task.drive.halt({ code: 'SCOPE_MISMATCH', message })
  },

  async admit(trip) {
    const { task, call, tool, action, depth } = trip
    if (action.status !== 'waiting') return
    const hindrance = await admit(task, call, { actions: unsent(trip), sendWithinMs: tool.sendWithinMs, depth })
    trip.barred = hindrance === 'barred'
    trip.stale = hindrance === 'stale'
    trip.holdsIntent = trip.action.status === 'sending'
    trip.depth = hindrance === 'stops' || hindrance === 'all' ? hindrance : 'likely'
  },

  async send(trip) {
    trip.holdsIntent = false
    trip.cause = (await sendWithFollower(trip.task, trip.tool, trip.action)) ?? CUT_OFF
  },

  async 'look-up'(trip) {
    const { task, tool, action, cause } = trip
    trip.lookAgainAt = await task.shield(() => reconcile(task, tool, action, cause))
    trip.lookedUp = true
  },

  async 'await-outcome'(trip) {
    trip.lookedUp = false
    await trip.task.wait(() => !isUnsettled(trip.action), { wakeAt: trip.lookAgainAt, essential: true })
  },

  deny(trip) {
    const resolution = trip.call.asked?.resolution
    return deny(trip, hasBatchFailed(trip) || !resolution ? BATCH_STOPPED : denialOf(resolution))
  },

  abandon: never,

  async finish(trip) {
    const { task, action } = trip
    if (action.status !== 'denied' && !task.isStopped) await updateAfter(trip)
  },
}

/** Brings the ledger, and the value of a plan that has waited, up to date for judging it. */
export async function bringUpToDate(trip: Trip): Promise<void> {
  const { task, call, action } = trip
  const isValuedAnew = action.blocked && !call.asked
  if ((trip.hasWaited || call.asked) && !isValuedAnew) await revalue(task, unsent(trip), trip.items)
  await updateBefore(trip, trip.depth)
}

const unsent = ({ call }: Trip): ActionState[] => call.actions?.filter(({ status }) => status === 'waiting') ?? []

function deny(trip: Trip, ending: Ending): Promise<boolean> {
  const { task } = trip
  return task.drive.writer.transact(() => (unsent(trip).length > 0 ? denying(task, unsent(trip), ending) : undefined))
}

function denyFor(trip: Trip, error: unknown): Promise<boolean> {
  if (trip.task.isStopped) return never()
  const { code, message, retryable } = toFault(error, 'PREPARE_FAILED')
  return deny(trip, { status: 'denied', code, reason: `It was not sent: ${message}`, ...(retryable && { retryable }) })
}
