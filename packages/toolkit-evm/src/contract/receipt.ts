import { CapstanError, type Spend } from '@capstan/core'
import { type Address, type Log, parseAbi, parseEventLogs } from 'viem'
import { sameAddress } from '../asset/address.ts'
import { usdPriceIfFresh } from '../asset/price.ts'
import { toAsset } from '../asset/to-asset.ts'
import { describeAmount, nativeToken, readToken, type Token } from '../asset/token.ts'
import { netChange } from '../asset/transfers.ts'
import type { Connection } from '../network/context.ts'
import type { Amount, Moved, Plan, Valued } from '../wallet/plan.ts'
import { valued } from '../wallet/spend.ts'
import { grantsIn } from './grants.ts'
import { allowanceKey, type Measured, nftsLeaving, tokensMoved } from './measure.ts'

/** What a contract write adds to its result. */
export interface Written {
  contract: string
  function: string
  /** Once it is confirmed: the value sent, and the tokens that its logs moved. */
  left?: Spend[]
  /** From the logs, which do not show native coin that a contract pays out. */
  arrived?: Spend[]
}

/** What its plan keeps. */
export interface Detail extends Pick<Measured, 'allowances'> {
  shown: Written
}

const wrappedAbi = parseAbi([
  'event Deposit(address indexed owner, uint256 units)',
  'event Withdrawal(address indexed owner, uint256 units)',
])

/** Charges what a receipt shows leaving. More than was approved, or a new approval, is a reason to freeze. */
export async function readReceipt(plan: Plan<Detail>, logs: Log[], connection: Connection): Promise<Moved> {
  const { from, detail } = plan
  const logged = await Promise.all(
    tokensMoved(logs, from).map(async (address) => ({
      token: await anyToken(connection, address),
      units: netChange(logs, from, address),
    })),
  )
  const changes = logged.length > 0 ? logged : await wrapping(connection, from, logs)
  const coin = { token: nativeToken(connection.network), units: BigInt(plan.steps[0]?.value ?? 0) }
  const tokensOut = changes.filter(({ units }) => units < 0n).map(({ token, units }) => ({ token, units: -units }))
  const leaves = [coin, ...tokensOut, ...nftsLeaving(logs, from)]
  const value = (amounts: Amount[]): Promise<Valued[]> =>
    Promise.all(
      amounts.map(async ({ token, units }) => valued(token, units, await usdPriceIfFresh(connection, token.address))),
    )
  const over = leaves.filter((amount) => amount.units > planned(plan.outflow, amount))
  const grant = grantsIn(logs, from).find(
    (each) => each.units === undefined || each.units > BigInt(detail.allowances[allowanceKey(each)] ?? 0),
  )
  const surprise =
    over.length > 0
      ? `took ${list(over)}, more than was approved`
      : grant && `let ${grant.spender} take the wallet's ${grant.token}`
  // A token that logs nothing was seen to leave only in the simulation.
  const unlogged = plan.outflow.filter(({ asset }) => !leaves.some(({ token }) => toAsset(token).asset === asset))
  return {
    outflow: [...(await value(leaves)), ...unlogged],
    inflow: await value(changes.filter(({ units }) => units > 0n)),
    ...(surprise && { freeze: `${detail.shown.contract}.${detail.shown.function} ${surprise}.` }),
  }
}

/** The wrapped coin logs its own events in the place of transfers. What is unwrapped arrives as the native coin. */
async function wrapping(connection: Connection, owner: Address, logs: Log[]): Promise<Amount[]> {
  const { network } = connection
  const own = logs.filter(({ address }) => sameAddress(address, network.wrapped))
  const [event] = parseEventLogs({ abi: wrappedAbi, logs: own, args: { owner } })
  if (!event) return []
  const token = event.eventName === 'Deposit' ? await readToken(connection, network.wrapped) : nativeToken(network)
  return [{ token, units: event.args.units }]
}

/** A token that does not tell its decimals is still charged, in its smallest units. */
function anyToken(connection: Connection, address: Address): Promise<Token> {
  return readToken(connection, address).catch((error: unknown) => {
    if (!(error instanceof CapstanError && error.code === 'NOT_A_TOKEN')) throw error
    return { address, symbol: '?', decimals: 0, listed: false }
  })
}

/** Amounts in words. */
export const list = (amounts: Amount[]): string =>
  amounts.map(({ token, units }) => describeAmount(token, units)).join(' and ') || 'nothing'

/** The units of one asset among some amounts. */
export const total = (amounts: readonly Valued[], name: string): bigint =>
  amounts.reduce((sum, { asset, units }) => (asset === name ? sum + BigInt(units) : sum), 0n)

/** The same, for the token of an amount. */
export const planned = (amounts: readonly Valued[], { token }: Amount): bigint => total(amounts, toAsset(token).asset)
