import { inspect } from 'node:util'
import { createRuntime, defineAction, defineGraph, END, field, memoryStore, START } from '@capstan/core'
import { postgresStore } from '@capstan/postgres'
import { Client, Connection } from '@temporalio/client'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { hasPostgres, hasTemporal, startPostgres, startTemporal, suiteName } from '../../../scripts/services.ts'
import { temporalRuntime, temporalWorker } from './index.ts'

const present = hasPostgres && hasTemporal
const until = (check) => vi.waitFor(check, { timeout: 50_000, interval: 100 })
const oneNode = (name, node) =>
  defineGraph({ name, state: { note: field(''), result: field('') } })
    .node('only', async (state, ctx) => ({ result: await node(ctx, state) }))
    .edge(START, 'only')
    .edge('only', END)
    .compile()

function payments(reply = () => ({ status: 'done', output: 'paid' })) {
  const sent = []
  const pay = defineAction({
    name: 'pay',
    description: 'Pays.',
    input: { type: 'object', properties: {} },
    prepare: async () => ({ summary: 'Pay 1 USD', scope: { account: 'a', mode: 'live' }, spend: [], plan: {} }),
    execute: async (_, { key }) => sent.push(key) && reply(),
    // The first look-up cannot tell, so that a timer has to bring the second.
    reconcile: vi
      .fn(async () => ({ status: 'done', output: 'found' }))
      .mockResolvedValueOnce({ status: 'unknown', reason: 'Not listed yet.' }),
  })
  return { sent, graph: oneNode('payer', (ctx) => ctx.call(pay, {}).catch((error) => error.code)) }
}

test.each([
  [{ store: memoryStore() }, /store that every worker can reach/],
  [{ temporal: undefined }, /not HOST:PORT/],
  [{ temporal: { address: 'https://me:secret@127.0.0.1:1' } }, /not HOST:PORT/],
  [{ temporal: { address: '127.0.0.1:1', taskQueue: '' } }, /task queue is empty/],
  [{ temporal: { address: '127.0.0.1:1', tls: { cert: 'pem' } } }, /both a certificate and its key/],
])('a wrong option is refused before connecting (%#)', async (wrong, message) => {
  const options = { store: postgresStore('postgres://127.0.0.1:1/db'), temporal: { address: '127.0.0.1:1' }, ...wrong }
  await expect(temporalRuntime(options)).rejects.toThrow(message)
})

describe.skipIf(!present)(suiteName('a runtime scheduled by Temporal', present), () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>
  let server: Awaited<ReturnType<typeof startTemporal>>
  let client: Client
  beforeAll(async () => {
    ;[postgres, server] = await Promise.all([startPostgres(), startTemporal()])
    client = new Client({ connection: await Connection.connect({ address: server.address }) })
  })
  afterAll(async () => {
    await client?.connection.close()
    await Promise.all([postgres?.stop(), server?.stop()])
  })

  /** The sweep is as good as off unless a test asks for it, so signals and timers must do the work. */
  async function setUp(graph, more = {}, storeOptions = {}) {
    const name = `t${crypto.randomUUID().replaceAll('-', '')}`
    const temporal = { address: server.address, taskQueue: name }
    const options = () => ({
      graphs: [graph],
      store: postgresStore(postgres.url, { schema: name, ...storeOptions }),
      temporal,
      ...more,
    })
    async function startWorker(own = {}) {
      const stopper = new AbortController()
      const running = (await temporalWorker({ ...options(), sweepMs: 3_600_000, ...own })).run(stopper)
      const stop = () => {
        stopper.abort()
        return running
      }
      onTestFinished(stop)
      return stop
    }
    const runtime = await temporalRuntime(options())
    onTestFinished(() => runtime.close())
    const ended = (id, user?) =>
      until(async () => {
        const run = await runtime.get(id, { user })
        expect(run.status).toBe('done')
        return run.output.result
      })
    return { runtime, options, startWorker, ended, workflow: (id) => client.workflow.getHandle(`${name}/${id}`) }
  }

  test('a run waits for approval and pays once, and Temporal sees none of its data', async () => {
    const { sent, graph } = payments()
    const { runtime, startWorker, workflow } = await setUp(graph)
    await startWorker()
    const { requests } = await runtime.run(graph, { note: 'private words' }, { id: 'a' })
    expect(sent).toEqual([])
    const [run] = await Promise.all([runtime.approve(requests[0].id), runtime.approve(requests[0].id)])
    expect(run).toMatchObject({ status: 'done', output: { result: 'paid' } })
    expect(sent).toHaveLength(1)
    await workflow('a').result()
    const history = JSON.stringify(await workflow('a').fetchHistory())
    const payloads = [...history.matchAll(/"data":"([^"]+)"/g)].map(([, data]) => atob(data)).join()
    expect(payloads).toContain('{"id":"a"}')
    expect(payloads).not.toMatch(/private|paid|Pay/)
  })

  test('three workers start each firing once, and deliver its notices', async () => {
    const [fired, told] = [[], new Set()]
    const graph = oneNode('tick', (_, { note }) => {
      fired.push(note)
      throw new Error('Broken.')
    })
    const schedules = [{ name: 'tick', graph, cron: '* * * * * *', input: ({ at }) => ({ note: `${at}` }) }]
    const notify = ({ type, runId }) => type === 'run.failed' && told.add(runId)
    const { runtime, startWorker, workflow } = await setUp(graph)
    await Promise.all([1, 2, 3].map(() => startWorker({ schedules, notify })))
    await until(() => expect(told.size).toBeGreaterThanOrEqual(6))
    expect(new Set(fired).size).toBe(fired.length)
    for (const id of told) expect(fired).toContain((await runtime.get(id)).input.note)
    await workflow([...told][0]).result()
    expect((await runtime.status()).workers).toHaveLength(3)
  })

  test('a message, an update and a retry each reach a run', async () => {
    let isBroken = true
    const graph = oneNode('listener', async (ctx) => {
      const word = await ctx.receive('word')
      if (isBroken) throw new Error('Broken.')
      return word
    })
    const { runtime, startWorker } = await setUp(graph)
    await startWorker()
    await runtime.run(graph, {}, { id: 'a' })
    await runtime.update('a', { note: 'changed' })
    expect(await runtime.send('a', 'word', 'go')).toMatchObject({ status: 'failed', retryable: true })
    isBroken = false
    expect((await runtime.retry('a')).output).toEqual({ note: 'changed', result: 'go' })
  })

  test('timers and answers wake a run', async () => {
    const graph = oneNode('napper', async (ctx) => {
      const answer = await ctx.ask('What?')
      await ctx.sleep(1500)
      return answer
    })
    const { runtime, startWorker, ended } = await setUp(graph)
    await startWorker()
    const { requests } = await runtime.run(graph, {}, { id: 'a' })
    await runtime.answer(requests[0].id, 'this')
    expect(await ended('a')).toBe('this')
  })

  test('an approval that nobody gives expires', async () => {
    const { sent, graph } = payments()
    const { runtime, startWorker, ended } = await setUp(graph, { approvalTtlMs: 500 })
    await startWorker()
    await runtime.start(graph, {}, { id: 'a' })
    expect(await ended('a')).toMatch(/EXPIRED/)
    expect(sent).toEqual([])
  })

  test('an unknown outcome is reconciled, and not sent again', async () => {
    const { sent, graph } = payments(() => Promise.reject(new Error('The line went dead.')))
    const { runtime, startWorker, ended } = await setUp(graph, { policy: () => ({ verdict: 'allow' }) })
    await startWorker()
    await runtime.start(graph, {}, { id: 'a' })
    expect(await ended('a')).toBe('found')
    expect(sent).toHaveLength(1)
  })

  test('a long run continues as new, and its timers go on', async () => {
    const timed = oneNode('timed', async (ctx) => {
      await ctx.sleep(3_600_000)
      return 'woke'
    })
    const { runtime, startWorker, workflow } = await setUp(timed)
    await startWorker()
    await runtime.run(timed, {}, { id: 'long' })
    const first = (await workflow('long').describe()).runId
    await vi.waitFor(
      async () => {
        await workflow('long').signal('wake')
        expect((await workflow('long').describe()).runId).not.toBe(first)
      },
      { timeout: 100_000, interval: 20 },
    )
    await until(async () => {
      const { events } = await workflow('long').fetchHistory()
      expect(events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId).toBe(first)
      expect(events.some((event) => event.timerStartedEventAttributes)).toBe(true)
    })
    expect((await runtime.cancel('long')).status).toBe('cancelled')
    await workflow('long').result()
  }, 120_000)

  test('two users may use one id, however long', async () => {
    const graph = oneNode('who', async (ctx) => ctx.user ?? 'nobody')
    const { runtime, startWorker, ended } = await setUp(graph)
    const id = 'é/'.repeat(60)
    for (const user of ['ann', 'bob']) await runtime.start(graph, {}, { id, user })
    await startWorker()
    expect([await ended(id, 'ann'), await ended(id, 'bob')]).toEqual(['ann', 'bob'])
  })

  test('a run whose signal was lost is found by the sweep', async () => {
    const graph = oneNode('quick', async () => 'ran')
    const { options, startWorker, ended } = await setUp(graph)
    await startWorker({ sweepMs: 100 })
    const mute = createRuntime({ graphs: [graph], store: options().store, dispatch: async () => {} })
    await mute.start(graph, {}, { id: 'a' })
    await mute.close()
    expect(await ended('a')).toBe('ran')
  })

  test('a worker that lacks the graph leaves the run for one that has it', async () => {
    const graph = oneNode('new', async () => 'ran')
    const { runtime, startWorker, ended } = await setUp(graph)
    const onError = vi.fn()
    const stop = await startWorker({ graphs: [], onError })
    await runtime.start(graph, {}, { id: 'a' })
    await until(() => expect(onError).toHaveBeenCalledWith(expect.objectContaining({ code: 'UNKNOWN_GRAPH' })))
    await stop()
    await startWorker()
    expect(await ended('a')).toBe('ran')
  })

  test('nothing is sent while the database is away, and the run goes on when it returns', async () => {
    const { sent, graph } = payments()
    const allow = () => ({ verdict: 'allow' })
    const policy = vi.fn(allow).mockImplementationOnce(() => postgres.crash().then(allow))
    const { runtime, startWorker, ended } = await setUp(graph, { policy }, { outageMs: 0 })
    const onError = vi.fn()
    await runtime.start(graph, {}, { id: 'a' })
    await startWorker({ onError })
    await until(() => expect(onError).toHaveBeenCalled())
    const sentInOutage = [...sent]
    await postgres.start()
    expect(sentInOutage).toEqual([])
    expect(await ended('a')).toBe('paid')
    expect(sent).toHaveLength(1)
  })

  /** A graph whose first attempt lasts until it is told to stop. */
  function stuckOnce() {
    const attempt = vi
      .fn(async () => 'second')
      .mockImplementationOnce(
        (signal) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
      )
    return { attempt, graph: oneNode('stuck', (ctx) => ctx.step('work', () => attempt(ctx.signal))) }
  }

  test('stopping a worker hands its run to another, and cancels nothing', async () => {
    const { attempt, graph } = stuckOnce()
    const { runtime, startWorker, ended } = await setUp(graph)
    const stop = await startWorker()
    await runtime.start(graph, {}, { id: 'a' })
    await until(() => expect(attempt).toHaveBeenCalled())
    await stop()
    await startWorker()
    expect(await ended('a')).toBe('second')
  })

  test('cancelling a run reaches the worker that drives it', async () => {
    const { attempt, graph } = stuckOnce()
    const { runtime, startWorker } = await setUp(graph)
    await startWorker()
    await runtime.start(graph, {}, { id: 'a' })
    await until(() => expect(attempt).toHaveBeenCalled())
    expect((await runtime.cancel('a')).status).toBe('cancelled')
    expect(attempt.mock.calls[0][0].aborted).toBe(true)
  })

  test.each([
    ['TEMPORAL_NAMESPACE', { namespace: 'absent' }],
    ['TEMPORAL_UNAVAILABLE', { apiKey: 'a-key-for-a-server-without-tls' }],
  ])('%s is raised for %j, with no key in it', async (code, wrong) => {
    const store = postgresStore(postgres.url)
    onTestFinished(() => store.close())
    const options = { store, temporal: { address: server.address, ...wrong } }
    for (const error of await Promise.all(
      [temporalRuntime, temporalWorker].map((make) => make(options).catch((e) => e)),
    )) {
      expect(error.code).toBe(code)
      expect(inspect(error)).not.toContain('a-key')
    }
  })
})
