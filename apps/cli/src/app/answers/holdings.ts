import { CapstanError, decimal, ToolError } from '@capstan/core'
import { dollars, figure } from '../../render/figures.ts'
import { isBase58, type Reading } from '../reading/reading.ts'
import { type Answers, type Desk, each, titled } from './desk.ts'

const MAX_ROWS = 30

interface Holding {
  asset: string
  amount: string
  usd: string | undefined
  where: string
}

/** What one place holds, and what could not be read there. */
interface Statement {
  holdings: Holding[]
  gaps: string[]
}

/** The error for a question about an account that is not set up. */
export function noAccount(kind: 'exchange account' | 'wallet' | 'account'): CapstanError {
  return new CapstanError('NO_ACCOUNT', `No ${kind} of yours is set up here.`, {
    hint: `Name an address, or try --sandbox. An exchange needs its API key, and a wallet its key and "trading: live", in capstan.yaml.`,
  })
}

const shortened = (symbol: string): string =>
  symbol.length > 30 ? `${symbol.slice(0, 4)}…${symbol.slice(-4)}` : symbol

async function onExchange(exchange: string | undefined, { call }: Desk): Promise<Statement> {
  const read = await call('cex_get_portfolio', { exchange })
  const where = `${read.exchange} ${read.mode === 'paper' ? '(paper)' : 'exchange'}`
  return {
    holdings: read.holdings.map(({ asset, amount, valueUsd }) => ({ asset, amount, usd: valueUsd, where })),
    gaps: [],
  }
}

async function onChains(address: string | undefined, chain: string | undefined, { call }: Desk): Promise<Statement> {
  const { holdings, problems } = await call('evm_get_portfolio', { address, chains: chain ? [chain] : undefined })
  return {
    holdings: holdings.map(({ symbol, amount, usd, chain }) => ({
      asset: symbol,
      amount,
      usd,
      where: `${chain} chain`,
    })),
    gaps: problems.map(({ chain, message }) => `Not all of ${chain} could be read: ${message}`),
  }
}

async function onSolana(address: string | undefined, { call }: Desk): Promise<Statement> {
  const { holdings, partial } = await call('sol_get_portfolio', { address })
  return {
    holdings: holdings.map(({ symbol, amount, usd }) => ({ asset: shortened(symbol), amount, usd, where: 'solana' })),
    gaps: partial ? [partial] : [],
  }
}

function statementsFor(
  { owner, only, chain, exchange, assets }: Reading<'holdings'>,
  desk: Desk,
): Promise<Statement>[] {
  if (owner) {
    const isContactOnSolana = !/^0x|\./.test(owner) && assets.includes('SOL')
    return [
      chain === 'solana' || isBase58(owner) || isContactOnSolana ? onSolana(owner, desk) : onChains(owner, chain, desk),
    ]
  }
  if (exchange) return [onExchange(exchange, desk)]
  const { exchanges, evm, solana } = desk.accounts
  const inWallets = only !== 'exchanges'
  return [
    ...(only === 'wallets' || chain ? [] : exchanges.map((name) => onExchange(name, desk))),
    ...(inWallets && evm && chain !== 'solana' ? [onChains(undefined, chain, desk)] : []),
    ...(inWallets && solana && (chain ?? 'solana') === 'solana' ? [onSolana(undefined, desk)] : []),
  ]
}

/** One place that cannot be read hides none of the others. */
async function gather(statements: Promise<Statement>[]): Promise<Statement> {
  const settled = await Promise.allSettled(statements)
  const read = settled.flatMap((each) => (each.status === 'fulfilled' ? each.value : []))
  const errors = settled.flatMap((each): unknown[] => (each.status === 'rejected' ? [each.reason] : []))
  const fatal = read.length === 0 ? errors[0] : errors.find((error) => !(error instanceof ToolError))
  if (fatal) throw fatal
  const unread = errors.map((error) => `Left out: ${(error as ToolError).message}`)
  return { holdings: read.flatMap(({ holdings }) => holdings), gaps: [...read.flatMap(({ gaps }) => gaps), ...unread] }
}

const sum = (figures: (string | undefined)[]): string =>
  figures.reduce((total, value = '0') => total.plus(value), decimal(0)).toString()

function worth(holdings: Holding[]): string {
  const unpriced = holdings.filter(({ usd }) => usd === undefined)
  if (unpriced.length === holdings.length) return 'with no known price'
  return `worth ${dollars(sum(holdings.map(({ usd }) => usd)))}${unpriced.length > 0 ? ', leaving out what has no price' : ''}`
}

function listing(title: string, holdings: Holding[]): string {
  const sorted = holdings.toSorted((a, b) => Number(b.usd ?? -1) - Number(a.usd ?? -1))
  const rows = sorted
    .slice(0, MAX_ROWS)
    .map(({ asset, amount, usd, where }) => [asset, figure(amount), usd ? dollars(usd) : '', where])
  const more = sorted.length > MAX_ROWS ? `\nThe total includes ${sorted.length - MAX_ROWS} smaller holdings.` : ''
  return titled(title, ['Asset', 'Amount', 'Value', 'Where'], rows) + more
}

function ofAsset(holds: string, asset: string, all: Holding[]): string {
  const holdings = all.filter((holding) => holding.asset.toUpperCase() === asset)
  if (holdings.length === 0) return `${holds} no ${asset} that could be found. On chains, only listed tokens are read.`
  const total = `${holds} ${figure(sum(holdings.map(({ amount }) => amount)))} ${asset}, ${worth(holdings)}`
  return holdings.length === 1 ? `${total} (${holdings[0]?.where}).` : listing(`${total}:`, holdings)
}

export const holdings: Answers<'holdings' | 'profit'> = {
  async holdings(reading, desk) {
    const { owner, assets, only, chain } = reading
    const statements = statementsFor(reading, desk)
    if (statements.length === 0)
      throw noAccount(only === 'wallets' || chain ? 'wallet' : only ? 'exchange account' : 'account')
    const { holdings, gaps } = await gather(statements)
    const holds = owner ? `${owner} holds` : 'You hold'
    const whole =
      holdings.length === 0
        ? `${holds} nothing that could be found.`
        : listing(`${holds} assets ${worth(holdings)}:`, holdings)
    return [...(assets.length > 0 ? assets.map((asset) => ofAsset(holds, asset, holdings)) : [whole]), ...gaps].join(
      '\n',
    )
  },

  profit({ assets, exchange: named }, { call, accounts }) {
    if (!named && accounts.exchanges.length === 0) throw noAccount('exchange account')
    return each(named ? [named] : accounts.exchanges, async (exchange) => {
      const read = await call('cex_get_portfolio', { exchange })
      const positions = read.positions.filter(({ asset }) => assets.length === 0 || assets.includes(asset))
      if (positions.length === 0) {
        return `You have no ${[assets.join(' or '), 'position'].join(' ').trim()} on ${read.exchange} that was bought through Capstan, so no profit is known.`
      }
      const rows = positions.map(({ asset, amount, averageCostUsd, unrealisedUsd, realisedUsd }) => [
        asset,
        figure(amount),
        `$${figure(decimal(averageCostUsd).toSignificantDigits(7))}`,
        unrealisedUsd === undefined ? '' : dollars(unrealisedUsd),
        dollars(realisedUsd),
      ])
      const head = ['Asset', 'Amount', 'Average cost', 'Unrealised', 'Realised']
      return titled(`Your positions on ${read.exchange}, from the orders placed through Capstan:`, head, rows)
    })
  },
}
