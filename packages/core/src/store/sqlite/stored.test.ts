import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { tempFile } from '../../../test/graphs.ts'
import { finishStored } from '../../../test/stored/finish.ts'
import { finishStored2 } from '../../../test/stored/finish-2.ts'
import { sqliteStore } from './index.ts'

test.each([
  ['format-1.sqlite', finishStored],
  ['format-2.sqlite', finishStored2],
])('%s opens whole, its waiting runs finish, and older code is shut out', async (name, finish) => {
  const file = tempFile()
  copyFileSync(join(import.meta.dirname, '../../../test/stored', name), file)
  await finish(sqliteStore(file))
  using database = new DatabaseSync(file)
  expect(database.prepare('PRAGMA user_version').get()).toEqual({ user_version: 2 })
})
