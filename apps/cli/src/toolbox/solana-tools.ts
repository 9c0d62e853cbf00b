import { registerSecret, type Toolkit } from '@capstan/core'
import { type SolanaOptions, solanaToolkit } from '@capstan/toolkit-solana'
import { resolvePath } from '../config/location.ts'
import type { Settings } from '../config/settings.ts'
import { warn } from '../terminal/output.ts'
import { sandboxSolana } from './sandbox.ts'
import { variableFor } from './variable-for.ts'

/** The Solana toolkit that the settings ask for. The sandbox's Solana starts with the first call. */
export async function solanaTools(settings: Settings): Promise<Toolkit> {
  const { keyFile, privateKey } = settings.config.solana ?? {}
  if ((keyFile ?? privateKey) && settings.mode === 'paper') {
    warn('The Solana wallet is not used, since it moves real money and the configuration does not say "trading: live".')
  }
  return solanaToolkit(await solanaOptions(settings))
}

export async function solanaOptions(settings: Settings): Promise<SolanaOptions> {
  const { config, env, folder, mode } = settings
  const { rpcUrl, keyFile, privateKey, jupiterUrl, jupiterApiKey, ...rest } = config.solana ?? {}
  registerSecret(privateKey)
  const wallet = keyFile ? { file: resolvePath(folder, keyFile) } : privateKey
  const own = {
    ...rest,
    rpcUrl: rpcUrl ?? variableFor(env, 'solana', 'RPC_URL'),
    jupiter: { url: jupiterUrl, apiKey: jupiterApiKey ?? variableFor(env, 'jupiter', 'API_KEY') },
    maxSlippageBps: config.maxSlippageBps,
    wallet: mode === 'live' ? wallet : undefined,
  }
  return mode === 'sandbox' ? (await sandboxSolana(settings))(own) : own
}
