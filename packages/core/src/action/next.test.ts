import { expect, test } from 'vitest'
import { next } from './next.ts'

const FORGOTTEN = { verified: false, barred: false, stale: false, holdsIntent: false, lookedUp: false }
const START = { ...FORGOTTEN, status: 'waiting', approval: 'none', stopped: false, batchFailed: false, sends: 0 }
const ENDINGS = ['done', 'failed', 'not-done'].map((status) => ({ status }))

/** Every way in which each effect can leave an action. */
const OUTCOMES = {
  'await-approval': () => [{ approval: 'approved' }, { approval: 'refused' }],
  'await-account': () => [{ barred: false }],
  'prepare-again': () => [{ stale: false }, { stale: false, status: 'denied' }],
  verify: () => [{ verified: true }, { status: 'denied' }],
  admit: () => [
    { status: 'sending', holdsIntent: true },
    { status: 'denied' },
    { approval: 'open' },
    { barred: true },
    { stale: true },
  ],
  send: ({ sends }) =>
    [...ENDINGS, { status: 'unknown' }, {}].map((end) => ({ ...end, holdsIntent: false, sends: sends + 1 })),
  'look-up': () => [...ENDINGS, { status: 'unknown', lookedUp: true }],
  'await-outcome': () => [{}, ...ENDINGS].map((end) => ({ ...end, lookedUp: false })),
  deny: () => [{ status: 'denied' }],
  abandon: () => [{ status: 'denied' }],
  finish: () => [],
}

/** Every state that can be reached, with a crash, a stop or a takeover between any two effects. */
function walk(decide) {
  const starts = [START, { ...START, verified: true }, { ...START, batchFailed: true }]
  const states = new Map(starts.map((state) => [JSON.stringify(state), { state }]))
  for (const visit of states.values()) {
    const { state } = visit
    const reach = (change) => {
      const key = JSON.stringify({ ...state, ...change })
      if (!states.has(key) && state.sends < 2) states.set(key, { state: JSON.parse(key) })
      return states.get(key)
    }
    visit.effect = decide(state, state)
    visit.leadsTo = OUTCOMES[visit.effect](state).map(reach)
    reach(FORGOTTEN)
    reach({ stopped: true })
    if (state.status === 'sending') for (const end of [...ENDINGS, { status: 'unknown' }]) reach(end)
  }
  return [...states.values()]
}

const visits = walk(next)
const statesOf = (effect) => visits.filter((visit) => visit.effect === effect).map(({ state }) => state)

test('the walk meets every effect', () => {
  expect(new Set(visits.map(({ effect }) => effect))).toEqual(new Set(Object.keys(OUTCOMES)))
})

test('no action is sent twice, where a road that sent whatever is unsettled would', () => {
  const most = (all) => Math.max(...all.map(({ state }) => state.sends))
  const careless = (action, facts) => (action.status === 'sending' ? 'send' : next(action, facts))
  expect([most(visits), most(walk(careless))]).toEqual([1, 2])
})

test('none is admitted while it is refused, stopped, unchecked, barred or stale', () => {
  for (const state of statesOf('admit')) {
    expect(state).toMatchObject({ verified: true, stopped: false, batchFailed: false, barred: false, stale: false })
    expect(['none', 'approved']).toContain(state.approval)
  }
})

test('none ends unaccounted: each can reach an outcome, and none that may have left is denied or dropped', () => {
  for (const { status } of statesOf('finish')) expect(['done', 'failed', 'not-done', 'denied']).toContain(status)
  for (const state of [...statesOf('deny'), ...statesOf('abandon')]) {
    expect(state).toMatchObject({ status: 'waiting', sends: 0 })
  }
  const ending = new Set(visits.filter(({ effect }) => effect === 'finish'))
  for (const ended of ending) for (const visit of visits) if (visit.leadsTo.includes(ended)) ending.add(visit)
  expect(ending.size).toBe(visits.length)
})
