import { checkSolana } from '@capstan/toolkit-solana'
import type { Settings } from '../config/settings.ts'
import { solanaOptions } from '../toolbox/solana-tools.ts'
import type { Finding } from './finding.ts'

/** Tries Solana's RPC, feed, Jupiter and key, for a user who has set any of them up. */
export async function checkSolanaIfUsed(settings: Settings): Promise<Finding[]> {
  const isUsed = settings.mode === 'sandbox' || settings.config.solana || settings.env.SOLANA_RPC_URL
  return isUsed ? checkSolana(await solanaOptions(settings)) : []
}
