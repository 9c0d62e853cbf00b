import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { tempFile } from '../../test/graphs.ts'
import { createRuntime } from '../index.ts'
import { sqliteStore } from '../store/sqlite/index.ts'

const script = join(import.meta.dirname, '../../test/worker-process.ts')
const launch = (...args) =>
  spawn(process.execPath, ['--expose-gc', script, ...args], { stdio: ['pipe', 'pipe', 'inherit'] })
const effects = (file) => readFileSync(`${file}.log`, 'utf8').trim().split('\n')
const measure = async (...args) => JSON.parse(await text(launch(tempFile(), ...args).stdout))

/** Starts processes, and lets them all go at once. */
async function race(...commands) {
  const children = commands.map((args) => launch(...args))
  await Promise.all(children.map((child) => once(child.stdout, 'data')))
  for (const child of children) child.stdin.end()
  expect(await Promise.all(children.map((child) => once(child, 'exit')))).toEqual(children.map(() => [0, null]))
}

test.each(['b', 'd'])(
  'killed at step %s, a run is recovered by one of two processes, and answered by one of two',
  async (step) => {
    const file = tempFile()
    expect(await once(launch(file, 'die', step), 'exit')).toEqual([null, 'SIGKILL'])
    await race([file, 'recover'], [file, 'recover'])
    expect(effects(file)).toEqual(['a', 'b', 'c', 'd'])
    await race([file, 'answer', 'one'], [file, 'answer', 'two'])
    expect(effects(file)).toEqual(['a', 'b', 'c', 'd', 'e'])
    const { output } = await createRuntime({ store: sqliteStore(file) }).get('job')
    expect(output.log).toEqual(['a', 'b', 'c', 'd', expect.stringMatching(/one|two/), 'e'])
  },
)

test('a message whose process is killed as it is read arrives once, as do those sent before it is replaced', async () => {
  const file = tempFile()
  expect(await once(launch(file, 'send-and-die', 'sell'), 'exit')).toEqual([null, 'SIGKILL'])
  const runtime = createRuntime({ store: sqliteStore(file) })
  for (const word of ['sell', 'buy', 'buy', 'end']) await runtime.send('listener', 'word', word, { id: word })
  await race([file, 'recover'], [file, 'recover'])
  expect(effects(file)).toEqual(['sell', 'buy', 'end'])
  expect((await runtime.get('listener')).output.log).toEqual(['sell', 'buy', 'end'])
  await runtime.close()
})

test('500 turns of 1 KB each way take at most 2.5 MB, and 5,000 at most eleven times that', async () => {
  const [short, long] = await Promise.all([measure('chat', '500'), measure('chat', '5000')])
  expect([short.messages, long.messages]).toEqual([1000, 10_000])
  expect(short.bytes).toBeLessThanOrEqual(2_500_000)
  expect(long.bytes).toBeLessThanOrEqual(11 * short.bytes)
}, 300_000)

test('10,000 waiting runs add under 10 MB to the heap', async () => {
  const { bytes, waiting } = await measure('wait', '10000')
  expect(waiting).toBe(10_001)
  expect(bytes).toBeLessThan(10_000_000)
}, 300_000)
