import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'

const graph = (factor: number) => `import { defineGraph, END, field, START } from '@capstan/core'
  export default defineGraph({ name: 'mine', state: { size: field(1) } })
    .node('grow', ({ size }) => ({ size: size * ${factor} }))
    .edge(START, 'grow').edge('grow', END).compile()
  export const cases = [{ input: { size: 2 }, answer: { size: 4 } }]`

test('a run is forked, exported and replayed', async () => {
  const { capstan, json, folder } = await project({ 'mine.ts': graph(2), 'changed.ts': graph(3) })
  await capstan('run', 'mine.ts', '--id', 'one')
  const fork = await json('runs', 'fork', 'one', '--at', 'grow', '--state', '{"size":5}')
  expect(fork).toMatchObject({ code: 0, value: { output: { size: 10 }, fork: { of: 'one' } } })

  writeFileSync(join(folder, 'one.json'), (await capstan('runs', 'export', 'one')).stdout)
  expect(await json('replay', 'mine.ts', 'one.json')).toMatchObject({ code: 0, value: { steps: 1 } })
  const changed = await capstan('replay', 'changed.ts', 'one')
  expect(changed).toMatchObject({ code: 1, stderr: expect.stringContaining('step 1, "grow"') })
})

test('an evaluation prints its table, and fails if a case does', async () => {
  const { capstan } = await project({ 'mine.ts': graph(2), 'changed.ts': graph(3) })
  expect(await capstan('evaluate', 'mine.ts')).toMatchObject({ code: 0, stdout: expect.stringContaining('1 of 1') })
  expect(await capstan('evaluate', 'changed.ts')).toMatchObject({ code: 1, stdout: expect.stringContaining('FAIL') })
})
