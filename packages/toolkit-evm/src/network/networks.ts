import { CapstanError, inertText, registerSecret, suggest } from '@capstan/core'
import { z } from 'zod'
import { checkEvmOptions, invalid } from './check-options.ts'
import type { Networks } from './context.ts'
import { knownChains } from './known-chains.ts'
import { modeOf, toNetwork } from './network.ts'
import type { EvmOptions } from './options.ts'

/**
 * Checks the options. It neither loads viem nor connects. It refuses options that neither `evmToolkit` nor `dexToolkit`
 * has, so take your own out first.
 *
 * @example
 * const networks = createNetworks({ chains: { base: {} } })
 * console.log(await networks.use('base', signal, async ({ chainId }) => chainId))
 */
export function createNetworks(options: EvmOptions): Networks {
  checkEvmOptions(options)
  const given = options.chains ?? Object.fromEntries(Object.keys(knownChains).map((name) => [name, {}]))
  const all = Object.entries(given).map(([name, chain]) => toNetwork(name, chain ?? {}))
  const names = all.map(({ name }) => name)
  if (all.length === 0) throw invalid('No chain is configured.', 'Name one, or leave `chains` out for the defaults.')
  if (typeof options.wallet === 'string') registerSecret(options.wallet.replace(/^0x/, ''))
  const contacts = Object.entries(options.contacts ?? {}).map(
    ([name, address]) => [name.toLowerCase(), { name, address }] as const,
  )
  const [mode, otherMode] = new Set(all.map(modeOf))
  const networks: Networks = {
    all,
    contacts: new Map(contacts),
    options,
    mode: otherMode ? undefined : mode,
    chainInput: z.enum(names).optional().describe(`Default: ${names[0]}.`),
    get(chain = names[0] as string) {
      const network = all.find(({ name }) => name === chain)
      if (network) return network
      throw new CapstanError('UNKNOWN_CHAIN', `The chain "${inertText(chain, 40)}" is not configured.`, {
        hint: suggest(chain, names),
      })
    },
    async use(chain, signal, work) {
      const { withConnection } = await import('./connection.ts')
      return withConnection(networks, { network: networks.get(chain), signal }, work)
    },
  }
  return networks
}
