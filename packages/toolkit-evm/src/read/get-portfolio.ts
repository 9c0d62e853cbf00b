import { CapstanError, type ErrorInfo, type ToolContext, toErrorInfo } from '@capstan/core'
import { type Address, formatUnits, parseUnits } from 'viem'
import { resolveAccount } from '../asset/account.ts'
import { toUsd } from '../asset/amount.ts'
import { feedKey, readPrice } from '../asset/price.ts'
import { readBalance, readToken, tokenAddress } from '../asset/token.ts'
import type { ChainLabel, Connection, Networks } from '../network/context.ts'
import { ownAddress } from '../wallet/signer.ts'
import { type TokenAmount, tokenAmount } from './tokens.ts'

/** Something that an account holds. */
export interface Holding extends TokenAmount, ChainLabel {
  /** Absent without a fresh price. */
  usd?: string
}

/** What an account holds. Zero balances are left out. */
export interface Portfolio {
  address: Address
  holdings: Holding[]
  /** The sum of the holdings that have a price. Simulated ones are never added to real ones. */
  totalUsd: string
  /** The chains, tokens and prices that could not be read. */
  problems: (ErrorInfo & { chain: string })[]
  simulated?: true
}

/** Reads every balance and price of a chain in one request. A bad token or chain hides none of the others. */
export async function getPortfolio(
  networks: Networks,
  args: { address?: string; chains?: string[]; tokens?: string[] },
  { user, signal }: ToolContext,
): Promise<Portfolio> {
  const account = args.address ?? (await ownAddress(networks, user))
  const chains = [...new Set(args.chains ?? networks.all.map(({ name }) => name))]
  const problems: Portfolio['problems'] = []
  let owner: Promise<{ address: Address }> | undefined
  const results = await Promise.allSettled(
    chains.map((chain) =>
      networks.use(chain, signal, async (connection) => {
        owner ??= resolveAccount(connection, account)
        const report = (error: unknown): void => void problems.push({ chain, ...toErrorInfo(error) })
        return holdingsOn(connection, { owner: (await owner).address, tokens: args.tokens, report })
      }),
    ),
  )
  const failures = results.flatMap((result, index) =>
    result.status === 'rejected' ? [{ chain: chains[index] as string, error: result.reason as unknown }] : [],
  )
  if (owner === undefined || failures.length === chains.length) throw failures[0]?.error
  problems.push(...failures.map(({ chain, error }) => ({ chain, ...toErrorInfo(error) })))
  const holdings = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
  const simulated = chains.every((chain) => networks.get(chain).simulated)
  const total = holdings
    .filter((holding) => simulated || !holding.simulated)
    .reduce((sum, { usd = '0' }) => sum + parseUnits(usd, 6), 0n)
  const { address } = await owner
  return { address, holdings, totalUsd: formatUnits(total, 6), problems, ...(simulated && { simulated }) }
}

async function holdingsOn(
  connection: Connection,
  { owner, tokens, report }: { owner: Address; tokens?: string[]; report(error: unknown): void },
): Promise<Holding[]> {
  const { network, label } = connection
  function tolerate(error: unknown): undefined {
    if (!(error instanceof CapstanError) || error.code.startsWith('RPC_')) throw error
    report(error)
  }
  const addresses = new Set<Address | undefined>([undefined])
  for (const text of tokens ?? network.tokens.keys()) {
    try {
      addresses.add(tokenAddress(network, text))
    } catch (error) {
      tolerate(error)
    }
  }
  async function holding(address: Address | undefined): Promise<Holding | undefined> {
    const [token, units, feed] = await Promise.all([
      readToken(connection, address),
      readBalance(connection, address, owner),
      readPrice(connection, feedKey(network, address)).catch(tolerate),
    ])
    if (units === 0n) return undefined
    return { ...tokenAmount(token, units), ...(feed && { usd: toUsd(units, token.decimals, feed.price) }), ...label }
  }
  const found = await Promise.all([...addresses].map((address) => holding(address).catch(tolerate)))
  return found.filter((item) => item !== undefined)
}

/** The user's own wallet: what it holds, and whom it knows by name. */
export async function getWallet(
  networks: Networks,
  args: { chains?: string[] },
  ctx: ToolContext,
): Promise<Portfolio & { contacts: { name: string; address: Address }[] }> {
  return { ...(await getPortfolio(networks, args, ctx)), contacts: [...networks.contacts.values()] }
}
