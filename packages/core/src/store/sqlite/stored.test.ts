import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { tempFile } from '../../../test/graphs.ts'
import { finishStored } from '../../../test/stored/finish.ts'
import { sqliteStore } from './index.ts'

test.each(['format-1.sqlite'])('%s opens whole, its waiting runs finish, and older code is shut out', async (name) => {
  const file = tempFile()
  copyFileSync(join(import.meta.dirname, '../../../test/stored', name), file)
  await finishStored(sqliteStore(file))
  using database = new DatabaseSync(file)
  expect(database.prepare('PRAGMA user_version').get()).toEqual({ user_version: 2 })
})
