import { CapstanError, type Prepared, type Spend } from '@capstan/core'
import { parseUnits } from 'viem'
import { isAll, parseAmount } from '../asset/amount.ts'
import { lastUsdPrice } from '../asset/price.ts'
import { toAsset } from '../asset/to-asset.ts'
import { describeAmount, nativeToken, readBalance, type Token } from '../asset/token.ts'
import { guardCollateral } from '../lending/collateral.ts'
import { readFeeMarket } from '../network/fee-market.ts'
import { chooseFees, dataFee, gasCost } from './fees.ts'
import type { Draft, DraftContext, Fees, Step, TransactionKind } from './plan.ts'
import { simulate, unsimulatedGas } from './simulate.ts'

/** What drafting starts from. `preceding` are the earlier actions of the batch on this wallet. */
export interface Drafting extends Pick<DraftContext, 'connection' | 'from' | 'journal' | 'isCharged'> {
  preceding: readonly Prepared[]
}

/** A draft with its gas limits and fees. `gasUnits` is the worst cost of gas, in wei. */
export interface Costed<Detail> {
  draft: Draft<Detail>
  steps: Step[]
  fees: Fees
  gasUnits: bigint
}

/** Drafts an action, simulates it, and checks that the wallet can pay for it and for its gas. */
export async function costDraft<Args, Detail>(
  kind: TransactionKind<Args, Detail, unknown>,
  args: Args,
  drafting: Drafting,
): Promise<Costed<Detail>> {
  const { connection, from, preceding } = drafting
  const { network } = connection
  const native = nativeToken(network)
  const [market, coins] = await Promise.all([readFeeMarket(connection), readBalance(connection, undefined, from)])
  const held = async (token: Token): Promise<bigint> =>
    token.address ? readBalance(connection, token.address, from) : coins
  const available = async (token: Token): Promise<bigint> => (await held(token)) + inflow(preceding, token)
  let keptForGas = 0n
  let wantsAllCoins = false

  async function amount(text: string, token: Token): Promise<bigint> {
    if (!isAll(text)) return parseAmount(text, token)
    wantsAllCoins ||= !token.address
    const units = (await available(token)) - (token.address ? 0n : keptForGas)
    if (units > 0n) return units
    throw new CapstanError(
      'INSUFFICIENT_FUNDS',
      `The wallet has no ${toAsset(token).asset} to spare on ${network.name}.`,
    )
  }

  function requireFunds(token: Token, { has, needs, code }: { has: bigint; needs: bigint; code: string }): void {
    if (has >= needs) return
    const purpose = code === 'INSUFFICIENT_GAS' ? ' with gas' : ''
    const message = `The wallet has ${describeAmount(token, has)} on ${network.name}, and this needs ${describeAmount(token, needs)}${purpose}.`
    throw new CapstanError(code, message, { hint: `Use a smaller amount, or fund ${from}.` })
  }

  /** Refuses a draft that the wallet cannot fund, and says whether it needs what the batch has yet to bring. */
  async function awaitsFunds({ spend }: Draft<Detail>): Promise<boolean> {
    if (!spend) return false
    const now = await held(spend.token)
    const has = now + inflow(preceding, spend.token)
    requireFunds(spend.token, { has, needs: spend.units, code: 'INSUFFICIENT_FUNDS' })
    return now < spend.units
  }

  async function guarded(draft: Draft<Detail>, notYet: boolean): Promise<Draft<Detail>> {
    const { spend, charges = [], steps } = draft
    const tokens = [spend ?? [], charges].flat().map(({ token }) => token.address)
    const exposure = { from, steps, tokens: [...tokens, ...(draft.tokens ?? [])], opaque: kind.opaque, notYet }
    const { alone, ask, note } = draft.replaces ? {} : await guardCollateral(connection, exposure)
    return {
      ...draft,
      ...(alone && { alone }),
      ...(ask && { ask: [draft.ask, ask].filter(Boolean).join(' ') }),
      ...(note && { summary: `${draft.summary} ${note}` }),
    }
  }

  async function limits(draft: Draft<Detail>, notYet: boolean): Promise<Step[]> {
    const { steps, detail } = draft
    if (draft.replaces) return steps
    // What earlier actions of the batch bring is not there yet. Every plan is simulated again before it is signed.
    const gas = notYet
      ? await Promise.all(steps.map((step) => unsimulatedGas(connection, from, step)))
      : await simulate(connection, { from, steps, detail }, kind)
    return steps.map((step, index) => ({ ...step, gas: String(gas[index]?.limit) }))
  }

  const context: DraftContext = {
    ...drafting,
    follows: preceding.length > 0,
    available,
    amount,
    lastUsdPrice: ({ address }) => lastUsdPrice(connection, address),
  }

  async function cost(): Promise<Costed<Detail>> {
    const drafted = await kind.draft(args, context)
    const notYet = await awaitsFunds(drafted)
    const [steps, extraFee] = await Promise.all([limits(drafted, notYet), dataFee(connection, drafted.steps)])
    const draft = await guarded(drafted, notYet)
    const fees = chooseFees(market, draft.replaces?.outbid)
    return { draft, steps, fees, gasUnits: gasCost(steps, fees) + extraFee }
  }

  let costed = await cost()
  if (wantsAllCoins) {
    // A tenth more, as the smaller amount may take another path.
    keptForGas = (costed.gasUnits * 11n) / 10n
    costed = await cost()
  }
  const needs = costed.steps.reduce((sum, { value }) => sum + BigInt(value), costed.gasUnits)
  requireFunds(native, { has: await available(native), needs, code: 'INSUFFICIENT_GAS' })
  return costed
}

/** What the earlier actions of a batch add to a balance, at worst. It may be negative. */
function inflow(preceding: readonly Prepared[], token: Token): bigint {
  const { asset } = toAsset(token)
  const total = (amounts: Spend[]): bigint =>
    amounts.reduce((sum, item) => (item.asset === asset ? sum + parseUnits(item.amount, token.decimals) : sum), 0n)
  return total(preceding.flatMap(({ receive }) => receive ?? [])) - total(preceding.flatMap(({ spend }) => spend))
}
