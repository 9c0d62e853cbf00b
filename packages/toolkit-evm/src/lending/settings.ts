import { checkOptions, decimal, isPlainDecimal } from '@capstan/core'
import { chainOf, invalid, requireDistinct } from '../network/check-options.ts'
import type { Networks } from '../network/context.ts'
import type { Deployed } from '../network/options.ts'

/** A listed vault. */
export interface ListedVault extends Required<Deployed> {
  name: string
}

/** The floor on the health factor. */
export const minHealthFactor = ({ options }: Networks): string => options.lending?.minHealthFactor ?? '1.5'

/** The listed vaults, each with its chain. */
export function vaultsOf(networks: Networks): ListedVault[] {
  return Object.entries(networks.options.lending?.vaults ?? {}).map(([name, vault]) => {
    const of = `lending.vaults.${name}`
    checkOptions(vault, ['chain', 'address'], { of })
    return { name, address: vault.address, chain: chainOf(networks.all, vault, of) }
  })
}

/** Refuses lending options that cannot be obeyed. */
export function checkLending(networks: Networks): void {
  const { lending = {} } = networks.options
  checkOptions(lending, ['minHealthFactor', 'vaults'], { of: 'lending' })
  requireDistinct(lending.vaults ?? {}, 'lending.vaults')
  vaultsOf(networks)
  const floor = minHealthFactor(networks)
  if (isPlainDecimal(floor) && decimal(floor).gt(1)) return
  throw invalid('lending.minHealthFactor must be a decimal string over 1.', 'Write it like "1.5".')
}
