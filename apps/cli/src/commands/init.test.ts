import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'

test('a new project passes its test and runs on the sandbox, and nothing is overwritten', async () => {
  const { json, node, folder } = await project({ '.env.example': 'MINE=' })
  expect((await json('init')).value.kept).toEqual(['.env.example'])
  expect(readFileSync(join(folder, '.env.example'), 'utf8')).toBe('MINE=')
  const tested = await node('--experimental-strip-types', '--test', '--test-reporter=tap', '*.test.ts').ended
  expect(tested).toMatchObject({ code: 0, stdout: expect.stringContaining('# pass 2') })
  const { value } = await json('run', '--sandbox', 'buy-the-dip.ts', '{"below":"1000000"}')
  expect(value).toMatchObject({ status: 'done', actions: [{ status: 'done', scope: { mode: 'sandbox' } }] })
  expect((await json('init')).value.created).toEqual([])
})
