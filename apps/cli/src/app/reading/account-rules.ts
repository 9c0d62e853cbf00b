import { CURRENCIES } from './names.ts'
import type { Parts, Tag } from './parts.ts'
import type { Reading } from './reading.ts'
import { amountIn, limitIn, type Rule, says } from './rule.ts'

const HOLDING: Tag[] = ['asset', 'much', 'price', 'have', 'holdings', 'total', 'account', 'wallet', 'coins', 'today']

const isMine = (parts: Parts): boolean => parts.has('mine') || says(parts, /^(i|we|can i spend|am i worth)$/)

/** The assets asked about. Values are in dollars anyway, and in no other currency. */
function heldIn({ assets, tokens }: Parts): string[] | undefined {
  const units = tokens.flatMap((token, at) =>
    token.tag === 'asset' && tokens[at - 1]?.text === 'in' ? token.pair.base : [],
  )
  if (units.some((unit) => unit !== 'USD' && (CURRENCIES.includes(unit) || assets[0] !== unit))) return undefined
  if (units.some((unit) => unit !== 'USD') && tokens.some(({ tag }) => tag === 'price')) return undefined
  return assets.filter((asset) => asset !== 'USD')
}

function ownHoldings(parts: Parts): Reading | undefined {
  const assets = heldIn(parts)
  const isOwn = isMine(parts) || (parts.has('holdings', 'wallet', 'account') && !parts.has('have'))
  const isHeld =
    parts.has('have', 'holdings', 'wallet', 'account') || (parts.has('mine') && parts.has('asset', 'coins', 'price'))
  // "My price" may be what was paid.
  if (!assets || !isOwn || !isHeld || says(parts, /^(cost|price)$/)) return undefined
  const [onExchanges, inWallets] = [parts.has('exchange', 'everywhere'), parts.has('wallet')]
  const only = onExchanges === inWallets ? undefined : onExchanges ? 'exchanges' : 'wallets'
  return { kind: 'holdings', assets, only }
}

function quote(parts: Parts): Reading | undefined {
  const [first, second, ...others] = parts.assets
  const isRate =
    parts.numbers.length === 0 && others.length === 0 && parts.has('swap', 'dex') && parts.has('price', 'quote')
  const { amount, from, to } = isRate ? { amount: '1', from: first, to: second } : (amountIn(parts) ?? {})
  if (!amount || !from || !to || [from, to].includes('USD')) return undefined
  // "How much USDC to get 1 ETH" fixes what comes out, and a quote fixes what goes in.
  const at = parts.tokens.findIndex(({ tag }) => tag === 'number')
  const isOutput = /^(get|receive|to|into)$/.test(parts.tokens[at - 1]?.text ?? '') || says(parts, /^need$/)
  const isAfterSource =
    parts.tokens[at - 1]?.text === 'for' &&
    parts.has('swap') &&
    !parts.has('much') &&
    parts.tokens[at - 2]?.tag === 'asset'
  return isOutput || isAfterSource ? undefined : { kind: 'quote', amount, tokenIn: from, tokenOut: to }
}

/** Questions about chains and accounts. The first that fits is taken. */
export const ACCOUNT_RULES: Rule[] = [
  {
    needs: ['hash'],
    allows: [
      'transaction',
      'did',
      'was',
      'mine',
      'open',
      'fees',
      'gas',
      'much',
      'price',
      'block',
      'where',
      'send',
      'wallet',
      'doing',
    ],
    at: 'chain',
    read: ({ hash }) => ({ kind: 'transaction', hash: hash as string }),
  },
  {
    needs: ['token'],
    allows: ['owner', 'asset', 'address', 'much', 'have', 'ens', 'coins'],
    at: 'chain',
    read(parts) {
      const [token, ...more] = [parts.owner ?? [], parts.assets].flat()
      const isAsked = parts.owner
        ? !parts.has('have', 'much')
        : says(parts, /^(contract|decimals|total supply|mint|address)$/)
      return token !== undefined && more.length === 0 && isAsked && { kind: 'token', token }
    },
  },
  {
    needs: ['ens', 'address'],
    allows: ['owner', 'wallet', 'have'],
    at: 'chain',
    read(parts) {
      const { owner } = parts
      const isAsked = parts.has('ens') || (owner?.endsWith('.eth') === true && !parts.has('have'))
      return owner !== undefined && isAsked && { kind: 'name', owner }
    },
  },
  {
    needs: ['owner'],
    allows: [...HOLDING, 'address', 'token'],
    at: 'chain',
    read(parts) {
      const assets = heldIn(parts)
      // "Give bob ETH" is no question, and the price of an address is that of a token.
      const isAsked =
        !says(parts, /^price$/) && (!says(parts, /^(give|to)$/) || parts.has('holdings', 'have', 'wallet'))
      return assets && isAsked && { kind: 'holdings', owner: parts.owner, assets }
    },
  },
  {
    needs: ['gas', 'fees', 'dear', 'send', 'transaction'],
    allows: ['price', 'much', 'today', 'high', 'low', 'wallet', 'asset', 'doing', 'modal'],
    at: 'chain',
    read(parts) {
      const isCost =
        parts.has('fees', 'dear') ||
        says(parts, /^how (expensive|cheap)$/) ||
        says(parts, /^(cost|costs)$/) ||
        (parts.has('much') && parts.has('transaction'))
      const isSending = parts.has('wallet', 'place', 'send') || says(parts, /^(transactions?|tx)$/)
      const isOfChain = parts.has('gas') || (isCost && (isSending || (parts.has('fees') && parts.has('asset'))))
      const isNow = !says(parts, /^(highest|lowest|peak|max|min|range|was)$/)
      return isOfChain && isNow && parts.assets.every((asset) => asset === 'ETH') && { kind: 'gas' }
    },
  },
  {
    needs: ['block'],
    allows: ['number', 'wallet', 'asset'],
    at: 'chain',
    read: ({ numbers: [number, ...more], assets, tokens }) =>
      more.length === 0 &&
      assets.every((asset) => asset === 'ETH') &&
      !(number && tokens.some(({ text }) => text === 'blocks')) && { kind: 'block', number },
  },
  {
    needs: ['oracle'],
    allows: ['asset', 'price', 'much', 'wallet'],
    at: 'chain',
    read: ({ pairs }) =>
      pairs.length > 0 &&
      pairs.every(({ quote = 'USD' }) => quote === 'USD') && { kind: 'oracle', assets: pairs.map(({ base }) => base) },
  },
  {
    needs: ['loans', 'aave'],
    allows: ['mine', 'have', 'much', 'profit', 'holdings'],
    at: 'chain',
    read: (parts) => isMine(parts) && { kind: 'loans' },
  },
  {
    needs: ['rates', 'aave'],
    allows: ['asset', 'price', 'today', 'top'],
    at: 'chain',
    read: (parts) =>
      (parts.has('rates') || says(parts, /^rate$/)) &&
      (parts.has('aave') || says(parts, /^(lending|borrow)/)) && { kind: 'rates', assets: parts.assets },
  },
  {
    needs: ['swap', 'dex', 'quote', 'place'],
    allows: ['asset', 'number', 'much', 'price', 'convert', 'if', 'top', 'sell', 'wallet', 'trading', 'modal'],
    at: 'chain',
    read: (parts) =>
      (parts.has('quote', 'much', 'price', 'if', 'dex', 'convert') || says(parts, /^(what|get)$/)) && quote(parts),
  },
  {
    needs: ['fills', 'trades'],
    allows: ['mine', 'asset', 'number', 'orders', 'have', 'exchange', 'total', 'history', 'did', 'was'],
    at: 'exchange',
    read(parts) {
      const limit = limitIn(parts)
      const isOwn = isMine(parts) || parts.has('fills') || !parts.has('asset')
      return limit && isOwn && parts.pairs.length < 2 && { kind: 'fills', pair: parts.pairs[0], ...limit }
    },
  },
  {
    needs: ['orders'],
    allows: ['open', 'mine', 'asset', 'have', 'much', 'exchange', 'total', 'volume', 'book'],
    at: 'exchange',
    read: (parts) =>
      (isMine(parts) || parts.has('open') || says(parts, /^(orders|my bids|on the book for me)$/)) &&
      (parts.has('open') ||
        !says(parts, /^(last|latest|past|previous|recent|most recent|want|need|like|can i|can you)$/)) &&
      (parts.has('open', 'mine') || !parts.has('book')) &&
      parts.pairs.length < 2 && { kind: 'orders', pair: parts.pairs[0] },
  },
  {
    needs: ['profit'],
    allows: ['mine', 'asset', 'have', 'much', 'open', 'exchange', 'total', 'doing', 'holdings', 'up', 'down'],
    at: 'exchange',
    read: (parts) => (isMine(parts) || !parts.has('asset')) && { kind: 'profit', assets: parts.assets },
  },
  {
    needs: ['address'],
    allows: ['mine', 'wallet', 'asset', 'account', 'where', 'holdings'],
    at: 'chain',
    read: (parts) =>
      (parts.has('mine') || says(parts, /^can i /) || (parts.has('wallet') && !parts.has('asset'))) &&
      parts.assets.every((asset) => ['ETH', 'SOL'].includes(asset)) && { kind: 'wallet' },
  },
  {
    needs: ['holdings', 'have', 'mine', 'wallet', 'account'],
    allows: [...HOLDING, 'exchange', 'everywhere', 'doing', 'market', 'where'],
    at: 'either',
    read: ownHoldings,
  },
]
