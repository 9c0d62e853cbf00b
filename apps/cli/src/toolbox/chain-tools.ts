import { resolve } from 'node:path'
import { registerSecret, type Toolkit } from '@capstan/core'
import { dexToolkit } from '@capstan/toolkit-dex'
import { evmToolkit } from '@capstan/toolkit-evm'
import { BUILT_IN_CHAINS } from '../config/conflicts.ts'
import { readAbi } from '../config/read-abi.ts'
import type { Settings } from '../config/settings.ts'
import { warn } from '../terminal/output.ts'
import { type ChainOptions, onSandbox, sandboxChain } from './sandbox.ts'
import { variableFor } from './variable-for.ts'

type Hex = `0x${string}`

const BUILT_IN = Object.keys(BUILT_IN_CHAINS)

/** The chain and DEX toolkits that the settings ask for. The sandbox chain starts with the first call. */
export async function chainTools(settings: Settings): Promise<Toolkit[]> {
  const own = await walletRules(settings)
  const options =
    settings.mode === 'sandbox'
      ? onSandbox(await sandboxChain(settings), own)
      : { ...own, ...configuredOptions(settings) }
  return [evmToolkit(options), dexToolkit({ ...options, maxSlippageBps: settings.config.maxSlippageBps })]
}

/** The configured chains, or else the built-in ones, with the RPCs from the environment. */
export function configuredChains({ config, env }: Settings): ChainOptions['chains'] {
  const names = Object.keys(config.chains ?? {})
  const chains = (names.length > 0 ? names : BUILT_IN).map((name) => {
    const { chainId, currency = 'ETH', ...given } = config.chains?.[name] ?? {}
    const rpcUrl = given.rpcUrl ?? variableFor(env, name, 'RPC_URL')
    const nativeCurrency = { name: currency, symbol: currency, decimals: 18 }
    // The toolkit knows more about a built-in chain than an id can say.
    const chain =
      chainId && !BUILT_IN.includes(name)
        ? { id: chainId, name, nativeCurrency, rpcUrls: { default: { http: [] } } }
        : undefined
    return [name, { ...given, rpcUrl, chain }] as const
  })
  return Object.fromEntries(chains) as ChainOptions['chains']
}

/** What the wallet may call, lend to and pay. */
async function walletRules({ config, folder }: Settings): Promise<ChainOptions> {
  const { contracts = {}, lending, x402 } = config
  const withAbis = Object.entries(contracts).map(async ([name, { abi, ...contract }]) => [
    name,
    { ...contract, abi: Array.isArray(abi) ? abi : await readAbi(resolve(folder, abi)) },
  ])
  const paysHosts = Object.keys(x402?.hosts ?? {}).length > 0
  return {
    contracts: Object.fromEntries(await Promise.all(withAbis)),
    lending,
    ...(paysHosts && { x402 }),
  } as ChainOptions
}

function configuredOptions(settings: Settings): ChainOptions {
  const { config, mode } = settings
  const key = config.wallet?.privateKey.replace(/^0x/, '')
  registerSecret(key)
  if (key && mode !== 'live')
    warn('The wallet is not used, since it moves real money and the configuration does not say "trading: live".')
  return {
    chains: configuredChains(settings),
    wallet: key && mode === 'live' ? `0x${key}` : undefined,
    contacts: config.contacts as Record<string, Hex> | undefined,
  }
}
