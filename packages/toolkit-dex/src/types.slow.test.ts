import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('calls by name are typed, and wrong ones fail to compile', () => {
  const tsc = join(import.meta.dirname, '../../../node_modules/.bin/tsc')
  const project = join(import.meta.dirname, '../test/types')
  expect(spawnSync(tsc, ['-p', project], { encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 })
})
