import type { Address, Chain, LocalAccount } from 'viem'
import { accounts, walletKey } from './accounts.ts'
import { addresses } from './contracts/compiled.ts'
import { MULTICALL3 } from './deploy.ts'

const { WETH, USDC, USDT, DAI, WBTC, MKR, FEE, EVIL, ethFeed, btcFeed, dollarFeed } = addresses

/** The sandbox's tokens. */
export const tokens = { WETH, USDC, USDT, DAI, WBTC, MKR, FEE, EVIL }

/** The sandbox's USD price feeds. The three stablecoins share one. */
export const feeds = { ETH: ethFeed, BTC: btcFeed, WBTC: btcFeed, USDC: dollarFeed, USDT: dollarFeed, DAI: dollarFeed }

/** The name under which the sandbox's paid API is listed. No such host exists: requests go to the chain's own server. */
export const PAID_HOST = 'data.sandbox.test'

/** Where that server has the API. */
export const PAID_PATH = '/x402'

const SAVINGS = {
  address: addresses.vault,
  abi: [
    'function deposit(uint256 assets, address receiver)',
    'function mint(uint256 shares, address receiver)',
    'function redeem(uint256 shares, address receiver, address owner)',
  ],
  writes: ['deposit', 'mint', 'redeem'],
}
const WRAPPED = {
  address: WETH,
  abi: ['function deposit() payable', 'function withdraw(uint256 units)'],
  writes: ['deposit', 'withdraw'],
}

/** Options for `evmToolkit` and `dexToolkit` that point at the sandbox chain and label it as simulated. */
export interface ChainToolkitOptions<Url = string> {
  chains: {
    sandbox: {
      rpcUrl: Url
      chain: Chain
      simulated: true
      tokens: typeof tokens
      feeds: typeof feeds
      wrapped: Address
      aavePool: Address
      uniswap: { router: Address; v2Router: Address; v2Factory: Address; v3Factory: Address; quoter: Address }
    }
  }
  wallet: () => Promise<LocalAccount>
  contacts: { alice: Address; bob: Address }
  contracts: Record<'savings' | 'weth', { address: Address; abi: string[]; writes: string[] }>
  lending: { vaults: { savings: { address: Address } } }
  x402: { hosts: Record<string, { maxUsd: string; maxPerDayUsd: string; baseUrl: () => Promise<string> }> }
}

/** The toolkit options of a sandbox chain at a URL. */
export function toolkitOptions<Url extends string | (() => Promise<string>)>(rpcUrl: Url): ChainToolkitOptions<Url> {
  const { router, v2Router, v2Factory, v3Factory, quoter, names, aavePool } = addresses
  const chain: Chain = {
    id: 31337,
    name: 'Sandbox',
    nativeCurrency: { name: 'Ether', symbol: 'ETH', decimals: 18 },
    rpcUrls: { default: { http: typeof rpcUrl === 'string' ? [rpcUrl] : [] } },
    contracts: { multicall3: { address: MULTICALL3 }, ensUniversalResolver: { address: names } },
    testnet: true,
  }
  const uniswap = { router, v2Router, v2Factory, v3Factory, quoter }
  const baseUrl = async (): Promise<string> => `${typeof rpcUrl === 'string' ? rpcUrl : await rpcUrl()}${PAID_PATH}`
  let account: Promise<LocalAccount> | undefined
  return {
    chains: { sandbox: { rpcUrl, chain, simulated: true, tokens, feeds, wrapped: WETH, uniswap, aavePool } },
    wallet() {
      account ??= import('viem/accounts').then(({ privateKeyToAccount }) => privateKeyToAccount(walletKey))
      return account
    },
    contacts: { alice: accounts.alice, bob: accounts.bob },
    contracts: { savings: SAVINGS, weth: WRAPPED },
    lending: { vaults: { savings: { address: SAVINGS.address } } },
    x402: { hosts: { [PAID_HOST]: { maxUsd: '0.10', maxPerDayUsd: '5', baseUrl } } },
  }
}
