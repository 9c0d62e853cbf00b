import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PATIENCE, project } from '../../test/project.ts'

const graph = (node, core = '@capstan/core') => `import { appendFileSync, existsSync } from 'node:fs'
  import { defineGraph, END, field, START } from '${core}'
  import { z } from 'zod'
  export default defineGraph({ name: 'mine', state: { who: field<string>('you'), size: field(0) } })
    .node('note', async (_, ctx) => { console.log('noise'); await ctx.step('note', () => appendFileSync('notes', 'x')) })
    .node('work', async (state, ctx) => { ${node} })
    .edge(START, 'note').edge('note', 'work').edge('work', END).compile()`
const asking = "return { size: await ctx.ask('How many?', { schema: z.number().max(9) }) }"

test.each([
  ['borrows core from the command', '@capstan/core'],
  ['has its own copy of core', new URL('../../../../packages/core/src/index.ts', import.meta.url).href],
])('a graph that %s waits, and is answered from another process', async (_, core) => {
  const { json, folder } = await project({ 'mine.ts': graph(asking, core), 'package.json': '{"type":"commonjs"}' })
  const waiting = await json('run', 'mine.ts', '--input', '{"who":"김철수"}')
  const [{ id }] = waiting.value.requests
  expect(waiting.code).toBe(3)
  expect(await json('answer', id, '12')).toMatchObject({ code: 1, value: { error: { code: 'INVALID_ANSWER' } } })
  expect(await json('answer', id, '3')).toMatchObject({ code: 0, value: { output: { who: '김철수', size: 3 } } })
  expect(readFileSync(join(folder, 'notes'), 'utf8')).toBe('x')
})

test('a killed run is resumed, and repeats no finished step', async () => {
  const dies =
    "if (!existsSync('died')) { appendFileSync('died', ''); process.kill(process.pid, 'SIGKILL') } return { size: 1 }"
  const { capstan, json, folder } = await project({ 'mine.ts': graph(dies) })
  expect((await capstan('run', 'mine.ts', '--id', 'one')).code).toBe(null)
  expect(await json('runs', 'resume', 'one')).toMatchObject({ code: 0, value: { output: { size: 1 } } })
  expect(readFileSync(join(folder, 'notes'), 'utf8')).toBe('x')
})

test('a worker wakes a sleeping run, and stops on SIGTERM', async () => {
  const { capstan, start, json } = await project({ 'mine.ts': graph('await ctx.sleep(2500)') })
  expect(await capstan('run', 'mine.ts', '--id', 'nap')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('capstan worker'),
  })
  const worker = start('worker')
  await expect
    .poll(async () => (await json('runs', 'show', 'nap')).value.status, { ...PATIENCE, interval: 1000 })
    .toBe('done')
  worker.child.kill('SIGTERM')
  expect((await worker.ended).code).toBe(0)
})

test('runs are listed, cancelled and pruned', async () => {
  const { capstan, json } = await project({ 'mine.ts': graph(asking) })
  for (const id of ['a', 'b']) await capstan('run', 'mine.ts', '--id', id)
  expect(await json('runs', 'cancel', 'a')).toMatchObject({ code: 0, value: { status: 'cancelled' } })
  expect((await json('runs', 'prune', '--older-than', '0')).value.runs).toBe(1)
  expect((await capstan('runs', 'list')).stdout).toMatch(/^ID.*\nb +waiting +mine.*\n$/)
})

test('a graph is drawn, and a file that holds none is refused', async () => {
  const { capstan } = await project({ 'mine.ts': graph(''), 'empty.ts': 'export const a = 1', 'broken.ts': 'const = ' })
  expect((await capstan('graph', 'mine.ts')).stdout).toMatch(/note[\s\S]*work/)
  expect(await capstan('run', 'empty.ts')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exports no graph'),
  })
  expect(await capstan('run', 'broken.ts')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('could not be loaded'),
  })
})

test('an answer is kept when the file has moved, and a worker that is given the file goes on', async () => {
  const { json, folder } = await project({ 'mine.ts': graph(asking) })
  const [{ id }] = (await json('run', 'mine.ts')).value.requests
  renameSync(join(folder, 'mine.ts'), join(folder, 'moved.ts'))
  expect(await json('answer', id, '3')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('capstan worker FILE'),
  })
  expect((await json('worker', '--once', 'moved.ts')).value).toMatchObject([{ output: { size: 3 } }])
})

test('the command stays while an unclear outcome is looked up, and with --wait through a sleep', async () => {
  const action = `import { defineAction } from '@capstan/core'
    let looks = 0
    const pay = defineAction({
      name: 'pay', description: 'Pays.', input: { type: 'object' },
      prepare: () => ({ summary: 'Pay', scope: { account: 'a', mode: 'paper' }, spend: [{ asset: 'USD', amount: '1', usd: '1' }], plan: {} }),
      execute() { throw new Error('The line dropped.') },
      reconcile: () => (++looks < 3 ? { status: 'unknown', reason: 'Not yet.', retryAt: Date.now() + 1000 } : { status: 'done', output: looks }),
    })\n`
  const { json } = await project({
    'capstan.yaml': 'policy: { askAboveUsd: 5 }',
    'mine.ts': action + graph('const size = await ctx.call(pay, {}); await ctx.sleep(1500); return { size }'),
  })
  expect(await json('run', 'mine.ts', '--wait')).toMatchObject({ code: 0, value: { output: { size: 3 } } })
})
