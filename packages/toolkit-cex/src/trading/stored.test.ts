import { sqliteStore } from '@capstan/core/sqlite'
import { test } from 'vitest'
import { copyOf, finishTrades } from '../../test/stored/finish.ts'

test('a store from before positions gains them, and its waiting orders are each sent once', () =>
  finishTrades(sqliteStore(copyOf('format-1.sqlite'))))
