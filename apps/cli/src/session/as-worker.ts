import { resolve } from 'node:path'
import type { Store } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import { unfinishedFiles } from '../graph-files/remembered.ts'
import type { SessionOptions } from './session.ts'

/** The graphs and the schedules that `capstan worker FILES` has. Whoever judges what a worker can drive needs the same. */
export function asWorker(files: readonly string[] = []): SessionOptions {
  const given = files.map((path) => resolve(path))
  return {
    files: async (store: Store, settings: Settings) => [...given, ...(await unfinishedFiles(store, settings))],
    schedulesOf: given,
  }
}
