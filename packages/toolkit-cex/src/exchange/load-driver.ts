import { CapstanError, inertText, suggest } from '@capstan/core'
import type { Exchange } from 'ccxt'

type Driver = new (config: object) => Exchange

async function loadAlone(id: string): Promise<Driver | undefined> {
  if (!/^[a-z0-9]{1,40}$/.test(id)) return undefined
  try {
    const module = await import(/* @vite-ignore */ new URL(`./src/${id}.js`, import.meta.resolve('ccxt')).href)
    return typeof module.default === 'function' ? module.default : undefined
  } catch {
    return undefined
  }
}

/**
 * One of ccxt's exchange classes. ccxt exports only its root, which loads a hundred of them, so this first tries the
 * one file where ccxt keeps it, and takes the root only if that fails.
 */
export async function loadDriver(id: string): Promise<Driver> {
  const alone = await loadAlone(id)
  if (alone) return alone
  const { exchanges } = await import('ccxt')
  if (Object.hasOwn(exchanges, id)) return exchanges[id as keyof typeof exchanges] as Driver
  throw new CapstanError('UNKNOWN_EXCHANGE', `ccxt has no exchange "${inertText(id, 40)}".`, {
    hint: suggest(id, Object.keys(exchanges)),
  })
}
