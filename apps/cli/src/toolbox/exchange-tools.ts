import type { Toolkit } from '@capstan/core'
import { type CexToolkitOptions, cexToolkit } from '@capstan/toolkit-cex'
import type { Settings } from '../config/settings.ts'
import { sandboxExchange } from './sandbox.ts'
import { variableFor } from './variable-for.ts'

/** The exchange toolkit that the settings ask for. The sandbox exchange starts with the first call. */
export const exchangeTools = (settings: Settings): Toolkit => cexToolkit(exchangeOptions(settings))

/** The settings as that toolkit's options, with the keys from the environment. */
export function exchangeOptions(settings: Settings): CexToolkitOptions {
  const { config, env, mode } = settings
  const { paper, maxSlippagePercent } = config
  if (mode === 'sandbox') {
    return { exchanges: { sandbox: sandboxExchange(settings) }, trading: 'live', maxSlippagePercent }
  }
  const exchanges = Object.entries(config.exchanges ?? {}).map(([name, given]) => {
    const apiKey = variableFor(env, name, 'API_KEY')
    const secret = variableFor(env, name, 'SECRET', 'API_SECRET')
    const password = variableFor(env, name, 'PASSWORD', 'PASSPHRASE')
    return [name, { apiKey, secret, password, ...given }] as const
  })
  return {
    exchanges: exchanges.length > 0 ? Object.fromEntries(exchanges) : undefined,
    trading: config.trading === 'off' ? undefined : mode,
    paper: mode === 'paper' ? paper : undefined,
    maxSlippagePercent,
  }
}
