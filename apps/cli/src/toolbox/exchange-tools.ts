import type { Toolkit } from '@capstan/core'
import { cexToolkit } from '@capstan/toolkit-cex'
import type { Settings } from '../config/settings.ts'
import { once } from './once.ts'
import { sandboxFile } from './sandbox-file.ts'
import { variableFor } from './variable-for.ts'

/** The exchange toolkit that the settings ask for. The sandbox exchange starts with the first call. */
export function exchangeTools(settings: Settings): Toolkit {
  const { config, env, mode } = settings
  const { paper, maxSlippagePercent } = config
  if (mode === 'sandbox') {
    const sandbox = once(async () => {
      const { startExchange } = await import('@capstan/sandbox/exchange')
      return (await startExchange({ stateFile: sandboxFile(settings, 'exchange.db') })).config
    })
    return cexToolkit({ exchanges: { sandbox }, trading: 'live', maxSlippagePercent })
  }
  const exchanges = Object.entries(config.exchanges ?? {}).map(([name, given]) => {
    const apiKey = variableFor(env, name, 'API_KEY')
    const secret = variableFor(env, name, 'SECRET', 'API_SECRET')
    const password = variableFor(env, name, 'PASSWORD', 'PASSPHRASE')
    return [name, { apiKey, secret, password, ...given }] as const
  })
  return cexToolkit({
    exchanges: exchanges.length > 0 ? Object.fromEntries(exchanges) : undefined,
    trading: config.trading === 'off' ? undefined : mode,
    paper: mode === 'paper' ? paper : undefined,
    maxSlippagePercent,
  })
}
