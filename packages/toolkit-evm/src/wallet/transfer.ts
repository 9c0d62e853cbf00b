import { type Address, encodeFunctionData, erc20Abi, formatUnits } from 'viem'
import { sameAddress } from '../asset/address.ts'
import { parseAmount } from '../asset/amount.ts'
import { describeAmount, readToken, tokenAddress } from '../asset/token.ts'
import { transfersIn } from '../asset/transfers.ts'
import { type TokenAmount, tokenAmount } from '../read/tokens.ts'
import type { Step, TransactionKind } from './plan.ts'
import { resolveRecipient } from './recipient.ts'

/** What a transfer adds to its result. */
export interface Transferred extends TokenAmount {
  to: Address
  /** What the logs say arrived. Less than `amount` where the token takes a fee. */
  received?: string
}

/** Sends the native coin or an ERC-20. */
export const transfer: TransactionKind<
  { to: string; amount: string; token?: string },
  { shown: Transferred; decimals: number },
  Transferred
> = {
  async draft(args, { connection }) {
    const address = tokenAddress(connection.network, args.token)
    const [token, { address: to, label, ask }] = await Promise.all([
      readToken(connection, address),
      resolveRecipient(connection, args.to, { token: address }),
    ])
    const units = parseAmount(args.amount, token)
    const data = encodeFunctionData({ abi: erc20Abi, functionName: 'transfer', args: [to, units] })
    const step: Step = address
      ? { to: address, data, value: '0', gas: '200000', erc20: true }
      : { to, data: '0x', value: String(units), gas: '100000' }
    return {
      summary: `Send ${describeAmount(token, units)} to ${label}.`,
      steps: [step],
      spend: { token, units },
      recipient: to,
      ask,
      detail: { shown: { to, ...tokenAmount(token, units) }, decimals: token.decimals },
    }
  },
  describe({ detail: { shown, decimals } }, logs) {
    if (!logs || !shown.token) return shown
    const arrived = transfersIn(logs).filter(({ token, to }) => sameAddress(token, shown.token) && to === shown.to)
    return {
      ...shown,
      received: formatUnits(
        arrived.reduce((sum, { units }) => sum + units, 0n),
        decimals,
      ),
    }
  },
}
