import { decimal } from '@capstan/core'
import type { Address } from '@solana/kit'
import { resolveAddress } from '../asset/address.ts'
import { formatAmount } from '../asset/amount.ts'
import { readPrices } from '../asset/price.ts'
import { assetOf, isSol, mintOf, SOL, type Token, toToken } from '../asset/token.ts'
import { isMint, readHoldings } from '../asset/token-account.ts'
import { labelOf } from '../label.ts'
import { readAccount, readAccounts } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import type { Balance, Portfolio, TokenAmount } from '../results.ts'
import { ownAddress } from '../wallet/signer.ts'

type Holding = Portfolio['holdings'][number]

const MAX_MINTS = 150

export function tokenAmount(units: bigint, token: Omit<Token, 'program'>): TokenAmount {
  return { amount: formatAmount(units, token), symbol: token.asset, ...(!isSol(token) && { token: token.mint }) }
}

async function holderOf({ settings }: Connection, given: string | undefined, user?: string): Promise<Address> {
  return given === undefined ? ownAddress(settings, user) : resolveAddress(settings, given)
}

export async function getBalance(
  connection: Connection,
  args: { address?: string; token?: string },
  user?: string,
): Promise<Balance> {
  const { settings } = connection
  const address = await holderOf(connection, args.address, user)
  const mint = mintOf(settings, args.token)
  const token = isSol({ mint }) ? SOL : toToken(settings, await readAccount(connection, mint))
  const units = isSol(token)
    ? (await readAccount(connection, address)).lamports
    : (await readHoldings(connection, address, mint)).get(mint)
  return { address, ...tokenAmount(units ?? 0n, token), ...labelOf(settings) }
}

export async function getPortfolio(
  connection: Connection,
  args: { address?: string; tokens?: string[] },
  user?: string,
): Promise<Portfolio> {
  const { settings } = connection
  const address = await holderOf(connection, args.address, user)
  const asked = args.tokens?.map((token) => mintOf(settings, token))
  const [{ lamports }, held] = await Promise.all([readAccount(connection, address), readHoldings(connection, address)])
  const isUnlisted = (mint: Address): number => Number(assetOf(settings, mint) === mint)
  const all = [...held.keys()].filter((mint) => asked?.includes(mint) ?? true)
  const mints = all.toSorted((a, b) => isUnlisted(a) - isUnlisted(b)).slice(0, MAX_MINTS)
  const [accounts, prices] = await Promise.all([
    readAccounts(connection, mints),
    readPrices(connection, [SOL.mint, ...mints]),
  ])

  function valued(shown: TokenAmount): Holding {
    const price = prices.get(shown.token ?? SOL.mint)
    if (!price) return shown
    const usd = decimal(shown.amount).times(price.usd).toDecimalPlaces(2).toString()
    return { ...shown, usd, priceSource: price.source }
  }
  const tokens = accounts.filter(isMint).map((account) => {
    const shown = tokenAmount(held.get(account.address) ?? 0n, toToken(settings, account))
    return account.address === SOL.mint ? { ...shown, symbol: 'WSOL', token: SOL.mint } : shown
  })
  const holdings = [tokenAmount(lamports, SOL), ...tokens].map(valued)
  const unpriced = holdings.filter(({ usd }) => usd === undefined).length
  const gaps = [
    unpriced > 0 && `The total leaves out ${unpriced} of the holdings, for want of a price.`,
    all.length > mints.length && `Only ${mints.length} of ${all.length} tokens are shown: name others in \`tokens\`.`,
  ].filter(Boolean)
  return {
    address,
    totalUsd: holdings.reduce((sum, { usd }) => sum.plus(usd ?? 0), decimal(0)).toString(),
    holdings: holdings.toSorted((a, b) => decimal(b.usd ?? -1).comparedTo(a.usd ?? -1)),
    ...(gaps.length > 0 && { partial: gaps.join(' ') }),
    ...labelOf(settings),
  }
}
