import { decimal, defineTool } from '@capstan/core'
import { z } from 'zod'
import { addressArgument, CHAINS, chainArgument } from '../chain.ts'
import { toDecimal, toLabel, UNTRUSTED } from '../reply-fields.ts'
import type { GoPlus } from './client.ts'
import { type Risk, readFlag } from './risk.ts'

/** Each flag, the value that is bad, and what that means. */
type Checks = [flag: string, bad: boolean, meaning: string][]

const DANGERS: Checks = [
  ['is_honeypot', true, 'it is a honeypot, which cannot be sold'],
  ['cannot_buy', true, 'it cannot be bought'],
  ['cannot_sell_all', true, 'a holder cannot sell everything'],
  ['is_airdrop_scam', true, 'it is an airdrop scam'],
  ['is_true_token', false, 'it imitates another token'],
]
const WARNINGS: Checks = [
  ['is_open_source', false, 'its source is not published'],
  ['is_proxy', true, 'its code can be replaced'],
  ['is_mintable', true, 'more can be minted'],
  ['hidden_owner', true, 'it has a hidden owner'],
  ['can_take_back_ownership', true, 'ownership can be taken back'],
  ['owner_change_balance', true, 'its owner can change balances'],
  ['selfdestruct', true, 'it can destroy itself'],
  ['external_call', true, 'transfers call another contract'],
  ['slippage_modifiable', true, 'its tax can be changed'],
  ['personal_slippage_modifiable', true, 'its tax can be set for one address'],
  ['transfer_pausable', true, 'transfers can be paused'],
  ['trading_cooldown', true, 'it enforces a wait between trades'],
  ['is_blacklisted', true, 'addresses can be barred'],
  ['is_whitelisted', true, 'some addresses have special rights'],
  ['anti_whale_modifiable', true, 'its limit on trade size can be changed'],
  ['honeypot_with_same_creator', true, 'its creator has made a honeypot'],
]
// GoPlus sends these only when it has something to say, so no token would ever have them all.
const OCCASIONAL = ['is_airdrop_scam', 'is_true_token', 'cannot_sell_all', 'transfer_tax']
const DANGEROUS_TAX_PERCENT = 50

/** Reads GoPlus's report on a token, and sums it up. */
export async function assessToken(goplus: GoPlus, chainId: number, token: string, signal: AbortSignal) {
  const { result, partial } = await goplus(`token_security/${chainId}?contract_addresses=${token}`, signal)
  const report: Record<string, unknown> = Object(
    Object.entries(result).find(([key]) => key.toLowerCase() === token)?.[1],
  )
  const isLeftOut = (field: string): boolean => OCCASIONAL.includes(field) && (report[field] ?? '') === ''
  const raised = (checks: Checks) =>
    checks.filter(([flag, bad]) => readFlag(report[flag]) === bad).map(([, , meaning]) => meaning)
  const [dangers, warnings] = [raised(DANGERS), raised(WARNINGS)]
  if (readFlag(Object(report.fake_token).value)) dangers.push('it is a counterfeit of a well-known token')
  const unknown = [...DANGERS, ...WARNINGS]
    .map(([flag]) => flag)
    .filter((flag) => readFlag(report[flag]) === undefined && !isLeftOut(flag))
  const [buyTaxPercent, sellTaxPercent, transferTaxPercent] = ['buy', 'sell', 'transfer'].map((side) => {
    const field = `${side}_tax`
    const fraction = toDecimal(report[field])
    if (fraction === undefined && !isLeftOut(field)) unknown.push(field)
    if (fraction === undefined) return undefined
    const percent = decimal(fraction).times(100)
    const list = percent.gte(DANGEROUS_TAX_PERCENT) ? dangers : warnings
    if (percent.gt(0)) list.push(`its ${side} tax is ${percent.toFixed()}%`)
    return percent.toFixed()
  })
  const unchecked = partial || unknown.length > 0
  const risk: Risk = dangers.length > 0 ? 'danger' : unchecked ? 'unknown' : warnings.length > 0 ? 'caution' : 'low'
  return {
    risk,
    dangers,
    warnings,
    unknown,
    partial,
    onTrustList: readFlag(report.trust_list) === true,
    buyTaxPercent,
    sellTaxPercent,
    transferTaxPercent,
    holderCount: toDecimal(report.holder_count),
    name: toLabel(report.token_name),
    symbol: toLabel(report.token_symbol, 20),
  }
}

/** The tool `intel_check_token`. */
export function checkToken(goplus: GoPlus) {
  return defineTool({
    name: 'intel_check_token',
    description:
      'Checks whether a token is safe or a scam, by GoPlus: honeypot, taxes, owner powers. Risk is danger, caution, unknown or low. Unknown does not mean safe.',
    input: z.object({ token: addressArgument("The token's contract address."), chain: chainArgument() }),
    readOnly: true,
    async execute({ token, chain }, { signal }) {
      return {
        token,
        chain,
        ...(await assessToken(goplus, CHAINS[chain].id, token, signal)),
        source: 'GoPlus',
        note: UNTRUSTED,
      }
    },
  })
}
