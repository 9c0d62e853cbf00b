import { memoryStore, type Store } from '@capstan/core'
import { expect, test } from 'vitest'
import { api, eventsIn } from '../../test/client.ts'

const quiz = { graph: 'quiz', input: { topic: 'pi' }, wait: true }

test('a stream follows a run through its wait to its end', async () => {
  const { ann } = api()
  const run = (await ann.post('/runs', quiz)).body
  const stream = await ann.raw('GET', `/runs/${run.id}/events`)
  await ann.post(`/requests/${run.requests[0].id}/answer`, { value: 3 })
  const events = eventsIn(await stream.text())
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1))
  expect(events.map(({ type }) => type)).toContain('run.waiting')
  expect(events.at(-1)?.type).toBe('run.completed')
})

test('a stream goes on from any Last-Event-ID, and says when nothing is left', async () => {
  const { ann } = api()
  const run = (await ann.post('/runs', { graph: 'flood', input: { count: 5 }, wait: true })).body
  const path = `/runs/${run.id}/events`
  const whole = (await ann.get(path)).body
  const ids = [...whole.matchAll(/^id: (\d+)$/gm)].map((match) => match[1])
  expect(ids.length).toBeGreaterThan(5)
  for (const [index, id] of ids.entries()) {
    const rest = await ann.get(`${path}?after=1`, { 'last-event-id': id })
    expect(eventsIn(rest.body)).toEqual(eventsIn(whole).slice(index + 1))
    expect(rest.status).toBe(index === ids.length - 1 ? 204 : 200)
  }
  expect((await ann.get(path, { 'last-event-id': 'seven' })).status).toBe(400)
})

test('text in an event cannot make another event', async () => {
  const { ann } = api()
  const text = 'a\n\nid: 99\ndata: {"type":"run.completed"}\r\n\r\n'
  const run = (await ann.post('/runs', { graph: 'flood', input: { count: 1, text }, wait: true })).body
  const events = eventsIn((await ann.get(`/runs/${run.id}/events`)).body)
  expect(events.filter(({ type }) => type === 'run.completed')).toHaveLength(1)
  expect(events.find(({ type }) => type === 'data.emitted')).toMatchObject({ data: { text } })
})

test('a client that does not read holds no run back, and loses no event', async () => {
  const { ann } = api()
  const run = (await ann.post('/runs', { graph: 'flood', input: { count: 3000 } })).body
  const stream = await ann.raw('GET', `/runs/${run.id}/events`)
  await expect.poll(async () => (await ann.get(`/runs/${run.id}`)).body.status, { timeout: 30_000 }).toBe('done')
  expect(eventsIn(await stream.text()).filter(({ type }) => type === 'data.emitted')).toHaveLength(3000)
})

test('a client that leaves frees its place and its watch on the store, and cancels nothing', async () => {
  const inner = memoryStore()
  const watches = new Set<unknown>()
  const watch: Store['watch'] = (journal, listener) => {
    const stop = inner.watch(journal, listener)
    watches.add(stop)
    return () => watches.delete(stop) && stop()
  }
  const { ann, bob } = api({ maxStreams: 1 }, { store: { ...inner, watch } })
  const run = (await ann.post('/runs', quiz)).body
  const path = `/runs/${run.id}/events`
  const leave = new AbortController()
  const reading = (await ann.raw('GET', path)).body?.pipeTo(new WritableStream(), leave).catch(() => 'left')
  await expect.poll(() => watches.size).toBe(1)
  expect(await ann.get(path)).toMatchObject({ status: 429, code: 'TOO_MANY_STREAMS' })
  expect((await bob.get(`/runs/${(await bob.post('/runs', quiz)).body.id}/events?follow=false`)).status).toBe(200)

  leave.abort()
  expect(await reading).toBe('left')
  await expect.poll(() => watches.size).toBe(0)
  expect((await ann.get(`${path}?follow=false`)).status).toBe(200)
  expect((await ann.get(`/runs/${run.id}`)).body.status).toBe('waiting')
})

test('a stream that nobody reads is dropped, and one that is read gets heartbeats', async () => {
  const { ann } = api({ maxStreams: 1, heartbeatMs: 10 })
  const path = `/runs/${(await ann.post('/runs', quiz)).body.id}/events`
  await ann.raw('GET', path)
  await expect.poll(async () => (await ann.get(`${path}?follow=false`)).status, { timeout: 10_000 }).toBe(200)

  let beats = 0
  for await (const chunk of (await ann.raw('GET', path)).body ?? []) {
    if (Buffer.from(chunk).toString() === ':\n\n' && ++beats === 8) break
  }
  expect(beats).toBe(8)
})
