import type { Mode } from '@capstan/core'
import type { Settings } from './options.ts'

/** Says where a result comes from. */
export interface ChainLabel {
  chain: 'solana'
  simulated?: true
}

export const VENUE = 'solana'

export const labelOf = ({ simulated }: Settings): ChainLabel => ({ chain: VENUE, ...(simulated && { simulated }) })

export const modeOf = ({ simulated }: Settings): Mode => (simulated ? 'sandbox' : 'live')
