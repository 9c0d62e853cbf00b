import type { BatchCall } from '../graph/context.ts'
import type { Ending } from '../journal/event.ts'
import type { ActionState, Call } from '../journal/state.ts'
import { toResult } from '../journal/view.ts'
import type { Task } from '../task/task.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { bringUpToDate, EFFECTS, factsOf, startTrip, type Trip } from './effects.ts'
import { next } from './next.ts'
import { plan } from './plan.ts'

/** Takes a call's actions down the one road, in order, from wherever the journal left them. */
export async function carryOut(task: Task, call: Call, items: readonly BatchCall[]): Promise<FinalResult[]> {
  const isFresh = call.actions === undefined
  if (isFresh) await plan(task, call, items)
  const actions = call.actions as ActionState[]
  for (const index of actions.keys()) {
    // Once there is a plan, a failure here is the store's. Telling the node would invite it to order again.
    await travel(startTrip(task, call, items, index, isFresh)).catch(task.drive.fail)
  }
  return actions.map(({ ending }) => toResult(ending as Ending))
}

async function travel(trip: Trip): Promise<void> {
  const decide = (): keyof typeof EFFECTS => next(trip.action, factsOf(trip))

  /** Nothing may come between an intent and its send. */
  async function admitAndSend(): Promise<void> {
    await EFFECTS.admit(trip)
    if (decide() === 'send') await EFFECTS.send(trip)
  }

  for (let effect = decide(); effect !== 'finish'; effect = decide()) {
    if (effect === 'admit') await bringUpToDate(trip).then(() => trip.task.shield(admitAndSend))
    else await EFFECTS[effect](trip)
  }
  await EFFECTS.finish(trip)
}
