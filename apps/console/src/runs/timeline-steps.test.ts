import type { RunEvent } from '@capstan/core'
import { expect, test } from 'vitest'
import { toSteps } from './timeline-steps.ts'

const steps = (...events: object[]) =>
  toSteps(events.map((event, index) => ({ seq: index + 1, at: index * 10, path: '', ...event })) as RunEvent[])
const node = { type: 'node.started', node: 'think' }
const call = { type: 'call.started', call: 1, kind: 'model', name: 'model' }
const delta = (offset: number, text: string) => ({ type: 'text.delta', call: 1, offset, text })

test('a reply that is tried again replaces the text of the first attempt', () => {
  expect(steps(node, call, delta(0, 'Sell '), delta(5, 'all'), delta(0, 'Hold'))[1]?.text).toBe('Hold')
})

test("a child's nodes sit inside the call that started it, and do not end the parent's", () => {
  const inner = { node: 'inner', parent: 1 }
  expect(
    steps(node, { ...call, kind: 'child' }, { ...node, ...inner }, { type: 'node.completed', ...inner }),
  ).toMatchObject([
    { depth: 0, status: 'running' },
    { depth: 1, status: 'running' },
    { depth: 2, status: 'done', startedAt: 20, endedAt: 30 },
  ])
})

test('unfinished steps wait, go on and stop with their run', () => {
  const status = (...types: string[]) => steps(node, ...types.map((type) => ({ type })))[0]?.status
  expect([status('run.waiting'), status('run.waiting', 'run.resumed'), status('run.cancelled')]).toEqual([
    'waiting',
    'running',
    'stopped',
  ])
})

test('events whose beginning was pruned are passed over', () => {
  expect(steps(delta(0, 'x'), { type: 'node.completed', node: 'gone' }, { type: 'action.lost', key: 'k' })).toEqual([])
})

test('a call that its node leaves behind is stopped with it', () => {
  expect(steps(node, call, { type: 'node.completed', node: 'think' })[1]).toMatchObject({
    status: 'stopped',
    endedAt: 20,
  })
})
