import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

test('the tool answers a program, and tells a model what to fix', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, 'custom-tool.ts')])
  expect(stdout).toMatch(/status: 'ok'.*block: 1050000.*Did you mean "height"\?.*"blocksLeft":150000/s)
})
