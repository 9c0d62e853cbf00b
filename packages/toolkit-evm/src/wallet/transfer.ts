import { CapstanError } from '@capstan/core'
import { type Address, encodeFunctionData, erc20Abi, formatUnits, type Log, parseUnits } from 'viem'
import { sameAddress } from '../asset/address.ts'
import { toAsset } from '../asset/to-asset.ts'
import { describeAmount, readToken, tokenAddress } from '../asset/token.ts'
import { transfersIn } from '../asset/transfers.ts'
import { type TokenAmount, tokenAmount } from '../read/tokens.ts'
import type { Step, TransactionKind } from './plan.ts'
import { resolveRecipient } from './recipient.ts'
import { rehearse } from './rehearse.ts'

/** What a transfer adds to its result. */
export interface Transferred extends TokenAmount {
  to: Address
  /** What the logs say arrived. Less than `amount` where the token takes a fee. */
  received?: string
}

interface Detail {
  shown: Transferred
  decimals: number
  /** What the approval said would arrive, where that is not the whole amount. */
  arrives?: string
}

/** Sends the native coin or an ERC-20. */
export const transfer: TransactionKind<{ to: string; amount: string; token?: string }, Detail, Transferred> = {
  async draft(args, { connection, from, amount }) {
    const address = tokenAddress(connection.network, args.token)
    const [token, { address: to, label, ask }] = await Promise.all([
      readToken(connection, address),
      resolveRecipient(connection, args.to, { token: address }),
    ])
    const units = await amount(args.amount, token)
    const data = encodeFunctionData({ abi: erc20Abi, functionName: 'transfer', args: [to, units] })
    const step: Step = address
      ? { to: address, data, value: '0', gas: '200000', erc20: true }
      : { to, data: '0x', value: String(units), gas: '100000' }
    const shown = { to, ...tokenAmount(token, units) }
    const results = address && (await rehearse(connection, from, [step]))
    const arrives = results?.[0]?.ok ? arrived(results[0].logs, shown) : units
    const short = arrives < units
    const fee = short ? ` Only ${describeAmount(token, arrives)} arrives: the token takes a fee.` : ''
    const unseen =
      token.listed || results ? '' : ' Less may arrive: this RPC cannot show whether the token takes a fee.'
    return {
      summary: `Send ${describeAmount(token, units)} to ${label}.${fee}${unseen}`,
      steps: [step],
      spend: { token, units },
      purpose: { kind: 'transfer', gives: { ...toAsset(token), amount: shown.amount } },
      recipient: to,
      ask,
      detail: { shown, decimals: token.decimals, ...(short && { arrives: formatUnits(arrives, token.decimals) }) },
    }
  },
  checkLogs({ detail: { shown, decimals, arrives = shown.amount } }, logs) {
    const units = arrived(logs, shown)
    if (units >= parseUnits(arrives, decimals)) return
    const message = `In a simulation only ${formatUnits(units, decimals)} arrives, and the plan said ${arrives}.`
    throw new CapstanError('SIMULATION_FAILED', message, { hint: "Ask again, to see the token's present fee." })
  },
  describe({ detail: { shown, decimals } }, logs) {
    return logs && shown.token ? { ...shown, received: formatUnits(arrived(logs, shown), decimals) } : shown
  },
}

function arrived(logs: Log[], shown: Transferred): bigint {
  return transfersIn(logs)
    .filter(({ token, to }) => sameAddress(token, shown.token) && to === shown.to)
    .reduce((sum, { units }) => sum + units, 0n)
}
