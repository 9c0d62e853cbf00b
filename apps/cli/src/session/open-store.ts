import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { CapstanError, memoryStore, type Store } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { isUrl } from '../config/settings.ts'
import { optionalPackage } from './optional-package.ts'

/** The store at a path, a `postgres://` URL or `:memory:`. `folder` is the user's project. */
export async function openStore(location: string, folder: string): Promise<Store> {
  if (location === ':memory:') return memoryStore()
  if (/^postgres(ql)?:\/\//i.test(location)) {
    return (await optionalPackage<typeof import('@capstan/postgres')>('postgres', folder)).postgresStore(location)
  }
  if (isUrl(location)) {
    throw new CapstanError('USAGE', `A store cannot be a ${location.split(':')[0]}:// URL.`, {
      hint: 'Give the path of a SQLite file, or a postgres:// URL.',
    })
  }
  try {
    mkdirSync(dirname(location), { recursive: true, mode: 0o700 })
  } catch (cause) {
    throw new CapstanError('STORE_UNAVAILABLE', `Cannot make a folder for the store: ${(cause as Error).message}.`, {
      hint: 'Name another place with --store or CAPSTAN_HOME.',
      cause,
    })
  }
  return sqliteStore(location)
}
