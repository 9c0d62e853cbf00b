import { expect, test } from 'vitest'
import { refuseOldSqlite } from './open-database.ts'

test.each(['3.47.2', '3.50.4', '3.51.2', undefined])('SQLite %s is refused, with the Node to use', (version) => {
  expect(() => refuseOldSqlite(version)).toThrow('Use Node 22.22.3')
})

test.each(['3.44.6', '3.50.7', '3.51.3', '3.53.0', '4.0.0'])('SQLite %s is taken', (version) => {
  expect(() => refuseOldSqlite(version)).not.toThrow()
})
