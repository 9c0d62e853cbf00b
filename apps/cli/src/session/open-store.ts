import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { CapstanError, memoryStore, type Store } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { isUrl } from '../config/location.ts'
import { optionalPackage } from './optional-package.ts'

/** The store at a path, a `postgres://` URL or `:memory:`. `folder` is the user's project. */
export async function openStore(location: string, folder: string): Promise<Store> {
  if (location === ':memory:') return memoryStore()
  if (isUrl(location)) {
    return (await optionalPackage<typeof import('@capstan/postgres')>('postgres', folder)).postgresStore(location)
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
