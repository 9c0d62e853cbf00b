import { CapstanError, inertText, suggest } from '@capstan/core'
import { type AbiFunction, encodeFunctionData } from 'viem'
import { parseAddress } from '../asset/address.ts'
import { parseAmount } from '../asset/amount.ts'
import { describeAmount, nativeToken } from '../asset/token.ts'
import type { ContractOptions } from '../network/options.ts'
import { fromAbiValue, parseSignature, toAbiValue } from '../read/abi-values.ts'
import type { Step, TransactionKind } from '../wallet/plan.ts'
import { toSpend, valued } from '../wallet/spend.ts'
import { measure } from './measure.ts'
import { type Detail, list, planned, readReceipt, total, type Written } from './receipt.ts'

/** The arguments of a contract write. */
export interface WriteArgs {
  /** A name in `contracts`. */
  contract: string
  /** One of its `writes`. */
  function: string
  args?: (string | number | boolean)[]
  /** The native coin to send with the call, in whole units. */
  value?: string
}

/** Calls a listed function. What it spends is measured in a simulation, and held against its receipt. */
export const writeContract: TransactionKind<WriteArgs, Detail, Written> = {
  opaque: true,
  async draft(args, { connection, from, available }) {
    const contract = connection.networks.options.contracts?.[args.contract] as ContractOptions
    const item = findFunction(contract, args)
    const values = item.inputs.map((input, at) => toAbiValue(input, args.args?.[at]))
    const coin = nativeToken(connection.network)
    const value = args.value === undefined || /^[0.]+$/.test(args.value) ? 0n : parseAmount(args.value, coin)
    if (value > 0n && item.stateMutability !== 'payable')
      throw new CapstanError('INVALID_ABI', `${item.name} is not payable, so it takes no value.`)
    if (value > (await available(coin)))
      throw new CapstanError('INSUFFICIENT_FUNDS', `The wallet has less than ${describeAmount(coin, value)}.`)
    const to = parseAddress(contract.address)
    const step: Step = {
      to,
      data: encodeFunctionData({ abi: [item], args: values }),
      value: String(value),
      gas: '1000000',
    }
    const { leaves, arrives, allowances } = await measure(connection, from, step)
    const given = item.inputs.map(({ name }, at) => `${name ? `${name}: ` : ''}${show(values[at])}`).join(', ')
    const sending = value > 0n ? `, sending ${describeAmount(coin, value)}` : ''
    return {
      summary: `Call ${item.name}(${given}) on ${args.contract} (${to})${sending}. In a simulation ${list(leaves)} leaves the wallet and ${list(arrives)} arrives. A simulation binds nothing: the contract may do otherwise when this is mined.`,
      steps: [step],
      charges: leaves,
      receive: arrives,
      receiveIsEstimate: true,
      ask: 'Only a person may call a contract.',
      detail: { shown: { contract: args.contract, function: item.name }, allowances },
    }
  },
  async verify(plan, { connection }) {
    const { leaves, arrives } = await measure(connection, plan.from, plan.steps[0] as Step)
    const over = leaves.find((amount) => amount.units > planned(plan.outflow, amount))
    const got = arrives.map(({ token, units }) => valued(token, units))
    const under = plan.inflow?.find(({ asset, units }) => total(got, asset) * 100n < BigInt(units) * 99n)
    if (!over && !under) return
    const change = over ? `${list([over])} leaves, more` : `less ${under?.asset} arrives`
    throw new CapstanError('SIMULATION_FAILED', `In a new simulation ${change} than was approved.`, {
      hint: 'Ask again.',
    })
  },
  moved: readReceipt,
  describe: ({ detail }, _logs, moved) => ({
    ...detail.shown,
    ...(moved && { left: toSpend(moved.outflow ?? []), arrived: toSpend(moved.inflow ?? []) }),
  }),
}

function findFunction(
  { abi, writes }: ContractOptions,
  { contract, function: name, args = [] }: WriteArgs,
): AbiFunction {
  if (!writes.includes(name)) {
    throw new CapstanError('FUNCTION_NOT_LISTED', `"${inertText(name, 40)}" is not a listed function of ${contract}.`, {
      hint: suggest(name, writes),
    })
  }
  const items = abi.flatMap((item) => {
    if (typeof item !== 'string') return item.type === 'function' && item.name === name ? [item] : []
    return item
      .trim()
      .replace(/^function\s+/, '')
      .startsWith(`${name}(`)
      ? [parseSignature('function', item)]
      : []
  })
  const [item, other] = items.filter(({ inputs }) => inputs.length === args.length)
  if (item && !other) return item
  const counts = items.map(({ inputs }) => inputs.length).join(' or ')
  const problem = item
    ? 'has two forms with that many arguments: keep one in the abi'
    : `takes ${counts} arguments, not ${args.length}`
  throw new CapstanError('INVALID_ABI', `${name} ${problem}.`)
}

const show = (value: unknown): string => JSON.stringify(fromAbiValue(value)).replace(/^"(\w+)"$/, '$1')
