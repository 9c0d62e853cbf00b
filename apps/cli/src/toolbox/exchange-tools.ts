import type { Toolkit } from '@capstan/core'
import { cexToolkit } from '@capstan/toolkit-cex'
import type { Settings } from '../config/settings.ts'
import { sandboxExchange } from './sandbox.ts'
import { variableFor } from './variable-for.ts'

/** The exchange toolkit that the settings ask for. The sandbox exchange starts with the first call. */
export function exchangeTools(settings: Settings): Toolkit {
  const { config, env, mode } = settings
  const { paper, maxSlippagePercent } = config
  if (mode === 'sandbox') {
    return cexToolkit({ exchanges: { sandbox: sandboxExchange(settings) }, trading: 'live', maxSlippagePercent })
  }
  const exchanges = Object.entries(config.exchanges ?? {}).map(([name, given]) => {
    const apiKey = variableFor(env, name, 'API_KEY')
    const secret = variableFor(env, name, 'SECRET', 'API_SECRET')
    const password = variableFor(env, name, 'PASSWORD', 'PASSPHRASE')
    const keys = { apiKey, secret, password, ...given }
    return [name, { ...keys, secret: keys.secret && withLineBreaks(keys.secret) }] as const
  })
  return cexToolkit({
    exchanges: exchanges.length > 0 ? Object.fromEntries(exchanges) : undefined,
    trading: config.trading === 'off' ? undefined : mode,
    paper: mode === 'paper' ? paper : undefined,
    maxSlippagePercent,
  })
}

/** Coinbase hands out its PEM key on one line, with `\n` for each line break. */
function withLineBreaks(secret: string): string {
  return secret.startsWith('-----BEGIN') ? secret.replaceAll('\\n', '\n') : secret
}
