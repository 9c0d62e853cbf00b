import type { Address, Chain, LocalAccount } from 'viem'
import { accounts, walletKey } from './accounts.ts'
import { addresses } from './contracts/compiled.ts'
import { MULTICALL3 } from './deploy.ts'

const { WETH, USDC, USDT, DAI, WBTC, MKR, FEE, EVIL, ethFeed, btcFeed, dollarFeed } = addresses

/** The sandbox's tokens. */
export const tokens = { WETH, USDC, USDT, DAI, WBTC, MKR, FEE, EVIL }

/** The sandbox's USD price feeds. The three stablecoins share one. */
export const feeds = { ETH: ethFeed, BTC: btcFeed, WBTC: btcFeed, USDC: dollarFeed, USDT: dollarFeed, DAI: dollarFeed }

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
      uniswap: { router: Address; v2Router: Address; v2Factory: Address; v3Factory: Address; quoter: Address }
    }
  }
  wallet: () => Promise<LocalAccount>
  contacts: { alice: Address; bob: Address }
}

/** The toolkit options of a sandbox chain at a URL. */
export function toolkitOptions<Url>(rpcUrl: Url): ChainToolkitOptions<Url> {
  const { router, v2Router, v2Factory, v3Factory, quoter, names } = addresses
  const chain: Chain = {
    id: 31337,
    name: 'Sandbox',
    nativeCurrency: { name: 'Ether', symbol: 'ETH', decimals: 18 },
    rpcUrls: { default: { http: typeof rpcUrl === 'string' ? [rpcUrl] : [] } },
    contracts: { multicall3: { address: MULTICALL3 }, ensUniversalResolver: { address: names } },
    testnet: true,
  }
  const uniswap = { router, v2Router, v2Factory, v3Factory, quoter }
  let account: Promise<LocalAccount> | undefined
  return {
    chains: { sandbox: { rpcUrl, chain, simulated: true, tokens, feeds, wrapped: WETH, uniswap } },
    wallet() {
      account ??= import('viem/accounts').then(({ privateKeyToAccount }) => privateKeyToAccount(walletKey))
      return account
    },
    contacts: { alice: accounts.alice, bob: accounts.bob },
  }
}
