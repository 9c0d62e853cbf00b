import { mkdirSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { dataFolder } from '../config/data-folder.ts'
import type { Settings } from '../config/settings.ts'

/** Where a part of the sandbox lasts. It lies beside the store, whose ledger and nonces it must agree with. */
export function sandboxFile({ store, env }: Settings, name: string): string | undefined {
  if (store === ':memory:') return undefined
  const folder = isAbsolute(store) ? `${store}-sandbox` : join(dataFolder(env), 'shared-sandbox')
  mkdirSync(folder, { recursive: true })
  return join(folder, name)
}
