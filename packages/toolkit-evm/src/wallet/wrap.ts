import { CapstanError } from '@capstan/core'
import { encodeFunctionData, parseAbi } from 'viem'
import { parseAddress } from '../asset/address.ts'
import { describeAmount, nativeToken, readToken } from '../asset/token.ts'
import { type TokenAmount, tokenAmount } from '../read/tokens.ts'
import type { TransactionKind } from './plan.ts'

const abi = parseAbi(['function deposit() payable', 'function withdraw(uint256)'])

function convert(direction: 'Wrap' | 'Unwrap'): TransactionKind<{ amount: string }, TokenAmount, TokenAmount> {
  return {
    async draft(args, { connection, amount }) {
      const { network } = connection
      if (!network.wrapped) {
        throw new CapstanError('NOT_SUPPORTED', `${network.name} has no wrapped native coin.`, {
          hint: "Set the chain's `wrapped` option.",
        })
      }
      const to = parseAddress(network.wrapped)
      const [coin, wrapped] = [nativeToken(network), await readToken(connection, to)]
      const wraps = direction === 'Wrap'
      const [gives, gets] = wraps ? [coin, wrapped] : [wrapped, coin]
      const units = await amount(args.amount, gives)
      const data = wraps
        ? encodeFunctionData({ abi, functionName: 'deposit' })
        : encodeFunctionData({ abi, functionName: 'withdraw', args: [units] })
      return {
        summary: `${direction} ${describeAmount(gives, units)} into ${describeAmount(gets, units)}.`,
        steps: [{ to, data, value: wraps ? String(units) : '0', gas: '120000' }],
        spend: { token: gives, units },
        receive: { token: gets, units },
        detail: tokenAmount(gets, units),
      }
    },
    describe: ({ detail }) => detail,
  }
}

/** Turns the native coin into its ERC-20. */
export const wrap = convert('Wrap')

/** Turns the wrapped coin back into the native one. */
export const unwrap = convert('Unwrap')
