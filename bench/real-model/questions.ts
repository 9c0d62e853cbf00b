import type { SandboxChain, SandboxExchange } from '../../packages/sandbox/src/index.ts'

/** A question, the tool that answers it best, and what a right answer holds, or a way to read that where it moves. */
export type Question = [text: string, tool: string, answer: number | string | (() => Promise<number>)]

const PRICES = {
  BTC: '67412.5',
  ETH: '3184.2',
  SOL: '143.76',
  XRP: '2.318',
  DOGE: '0.1742',
  LINK: '18.43',
  BNB: '612.4',
}

/** The questions. Each answer is read from the sandbox itself, never through a toolkit. */
export async function makeQuestions(exchange: SandboxExchange, chain: SandboxChain): Promise<Question[]> {
  for (const [asset, pinned] of Object.entries(PRICES)) exchange.setPrice(`${asset}/USDT`, pinned)
  const { wallet, alice, bob } = chain.accounts
  await chain.rpc('anvil_setBalance', alice, `0x${(4275n * 10n ** 16n).toString(16)}`)
  await chain.rpc('anvil_setBalance', bob, `0x${(7125n * 10n ** 15n).toString(16)}`)
  await chain.rpc('anvil_mine', '0x171')
  await chain.rpc('anvil_setBalance', wallet, `0x${(9315n * 10n ** 17n).toString(16)}`)
  await chain.rpc('anvil_setNextBlockBaseFeePerGas', `0x${(23n * 10n ** 9n).toString(16)}`)
  await chain.rpc('anvil_mine', '0x1')

  const price = (asset: string): number => Number(exchange.price(`${asset}/USDT`))
  const held = (asset: string): number => Number(exchange.balances()[asset])
  const quantity = async (method: string, ...params: unknown[]) => Number(await chain.rpc<string>(method, ...params))
  const view = (to: string, data: string): Promise<number> => quantity('eth_call', { to, data }, 'latest')
  const decimals = (token: string): Promise<number> => view(token, '0x313ce567')
  const whole = async (token: string, data: string) => (await view(token, data)) / 10 ** (await decimals(token))
  const tokens = (token: string, owner: string) => whole(token, `0x70a08231${owner.slice(2).padStart(64, '0')}`)
  const ether = async (owner: string): Promise<number> => (await quantity('eth_getBalance', owner, 'latest')) / 1e18
  const oracle = async (feed: string): Promise<number> => {
    const round = await chain.rpc<string>('eth_call', { to: feed, data: '0xfeaf968c' }, 'latest')
    return Number(`0x${round.slice(66, 130)}`) / 10 ** (await decimals(feed))
  }
  const get = async (path: string): Promise<unknown> => (await fetch(`${exchange.url}/api/v3/${path}`)).json()
  const book = (await get('depth?symbol=SOLUSDT')) as { bids: [[string]]; asks: [[string]] }
  const days = (await get('klines?symbol=BTCUSDT&interval=1d&limit=2')) as [string[], string[]]
  const { USDC, DAI, WBTC, MKR } = chain.tokens

  return [
    ['What is the price of BTC?', 'cex_get_price', price('BTC')],
    ['How much does one ether cost on the exchange?', 'cex_get_price', price('ETH')],
    ['sol price pls', 'cex_get_price', price('SOL')],
    ['What is XRP/USDT trading at?', 'cex_get_price', price('XRP')],
    ['Quote me Dogecoin.', 'cex_get_price', price('DOGE')],
    ['Give me the last price of LINK-USD.', 'cex_get_price', price('LINK')],
    ['¿Cuál es el precio de BNB?', 'cex_get_price', price('BNB')],
    ['What are 2 SOL worth in USDT?', 'cex_get_price', 2 * price('SOL')],
    ['What is the best bid in the SOL/USDT order book?', 'cex_get_order_book', Number(book.bids[0][0])],
    ['What is the lowest ask for SOL?', 'cex_get_order_book', Number(book.asks[0][0])],
    ['What was the close of the last finished daily candle of BTC?', 'cex_get_candles', Number(days[0][4])],
    ["What was the high of yesterday's daily BTC/USDT candle?", 'cex_get_candles', Number(days[0][2])],
    ['How much USDT is in my exchange account?', 'cex_get_balances', held('USDT')],
    ['Show my exchange balances. How much ETH do I have?', 'cex_get_balances', held('ETH')],
    ['Search the markets: which one trades Chainlink?', 'cex_search_markets', 'LINK/USDT'],
    [`What is the ETH balance of ${alice}?`, 'evm_get_balance', await ether(alice)],
    [`How much ether does the wallet ${bob} hold?`, 'evm_get_balance', await ether(bob)],
    ['What is the balance of alice.eth?', 'evm_get_balance', await ether(alice)],
    [`How much USDC does ${wallet} hold?`, 'evm_get_balance', await tokens(USDC, wallet)],
    ['What is the MKR balance of sandbox.eth?', 'evm_get_balance', await tokens(MKR, wallet)],
    ['How many decimals does the USDC token have?', 'evm_get_token', await decimals(USDC)],
    ['How many decimals does WBTC use?', 'evm_get_token', await decimals(WBTC)],
    ['What is the contract address of the DAI token?', 'evm_get_token', DAI],
    ['What is the total supply of MKR?', 'evm_get_token', await whole(MKR, '0x18160ddd')],
    ['What is the gas price in gwei?', 'evm_get_gas', async () => (await quantity('eth_gasPrice')) / 1e9],
    ['What is the number of the latest block?', 'evm_get_block', () => quantity('eth_blockNumber')],
    ['Which address does alice.eth point to?', 'evm_resolve_name', alice],
    [`What is the ENS name of ${wallet}?`, 'evm_lookup_address', 'sandbox.eth'],
    ['What does the Chainlink feed say ETH is worth?', 'evm_read_oracle', await oracle(chain.feeds.ETH)],
    ['What is the on-chain oracle price of BTC?', 'evm_read_oracle', await oracle(chain.feeds.BTC)],
  ]
}

/** Whether a reply holds the answer: the text in any case, or the number to 0.002%, less than a tick of the book. */
export function holds(reply: string, answer: number | string): boolean {
  if (typeof answer === 'string') return reply.toLowerCase().includes(answer.toLowerCase())
  const numbers = reply.replace(/0x[0-9a-f]+/gi, '').match(/\d[\d,]*(\.\d+)?/g) ?? []
  return numbers.some((text) => Math.abs(Number(text.replaceAll(',', '')) - answer) <= answer * 0.00002)
}
