import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('wrong orders fail to compile, and a filled one has its figures', () => {
  const root = join(import.meta.dirname, '../../..')
  const tsc = join(root, 'node_modules/.bin/tsc')
  const { stdout, status } = spawnSync(tsc, ['-p', 'packages/toolkit-cex/test/types'], { cwd: root, encoding: 'utf8' })
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
})
