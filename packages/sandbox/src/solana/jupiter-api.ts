import type { Address } from '@solana/kit'
import { ASSOCIATED_TOKEN_PROGRAM_ADDRESS, TOKEN_PROGRAM_ADDRESS } from '@solana-program/token-2022'
import type { LiteSVM } from 'litesvm'
import { accounts, LOOKUP_TABLE, WRAPPED_SOL } from './accounts.ts'
import { decimalsOf, programOf, SYSTEM_PROGRAM } from './bank.ts'
import { tableEntries } from './execute.ts'
import { tokenAccountOf } from './genesis.ts'
import { JUPITER, routeData } from './jupiter-program.ts'
import { type Prices, payout } from './market.ts'

/** An instruction as Jupiter's API writes it. `data` is base64. */
export interface BuildInstruction {
  programId: string
  accounts: { pubkey: string; isSigner: boolean; isWritable: boolean }[]
  data: string
}

/** The reply to Jupiter's `GET /swap/v2/build`. */
export interface Build {
  inputMint: string
  outputMint: string
  inAmount: string
  outAmount: string
  otherAmountThreshold: string
  swapMode: string
  slippageBps: number
  routePlan: { swapInfo: { label: string } }[]
  computeBudgetInstructions: BuildInstruction[]
  setupInstructions: BuildInstruction[]
  swapInstruction: BuildInstruction
  cleanupInstruction: BuildInstruction | null
  otherInstructions: BuildInstruction[]
  tipInstruction: BuildInstruction | null
  addressesByLookupTableAddress: Record<string, string[]> | null
}

type Meta = BuildInstruction['accounts'][number]

const EVENT_AUTHORITY = 'D8cy77BBepLMngZx6ZukaTff5hCt1HrWyKk3Hnd9oitf'
const COMPUTE_BUDGET = 'ComputeBudget111111111111111111111111111111'
const reads = (pubkey: string): Meta => ({ pubkey, isSigner: false, isWritable: false })
const writes = (pubkey: string): Meta => ({ pubkey, isSigner: false, isWritable: true })

function instruction(programId: string, metas: Meta[], data: Uint8Array | number[]): BuildInstruction {
  return { programId, accounts: metas, data: Buffer.from(data).toString('base64') }
}

function withAmount(head: number[], units: bigint): Buffer {
  const data = Buffer.concat([Buffer.from(head), Buffer.alloc(8)])
  data.writeBigUInt64LE(units, head.length)
  return data
}

/** Quotes a swap and writes its instructions. Undefined when there is no route. */
export async function build(svm: LiteSVM, prices: Prices, query: URLSearchParams): Promise<Build | undefined> {
  const { inputMint: from = '', outputMint: to = '', amount = '0', taker = '', ...rest } = Object.fromEntries(query)
  const units = BigInt(amount)
  const slippageBps = Number(rest.slippageBps ?? 50)
  const quoted = payout(svm, prices, { from, to, units })
  if (quoted === 0n) return undefined

  const signer = { pubkey: taker, isSigner: true, isWritable: true }
  const own = (mint: string): Promise<Address> => tokenAccountOf(svm, taker, mint)
  const vault = async (mint: string): Promise<Meta> => writes(await tokenAccountOf(svm, accounts.pool, mint))
  async function open(mint: string): Promise<BuildInstruction> {
    const others = [taker, mint, SYSTEM_PROGRAM, programOf(svm, mint)].map(reads)
    return instruction(ASSOCIATED_TOKEN_PROGRAM_ADDRESS, [signer, writes(await own(mint)), ...others], [1])
  }
  const wrapped = writes(await own(WRAPPED_SOL))
  const wrap = [
    await open(WRAPPED_SOL),
    instruction(SYSTEM_PROGRAM, [signer, wrapped], withAmount([2, 0, 0, 0], units)),
    instruction(TOKEN_PROGRAM_ADDRESS, [wrapped], [17]),
  ]
  const unwrap = instruction(TOKEN_PROGRAM_ADDRESS, [wrapped, writes(taker), signer], [9])
  const route = [
    signer,
    writes(await own(from)),
    writes(await own(to)),
    ...[from, to, programOf(svm, from), programOf(svm, to), JUPITER, EVENT_AUTHORITY, JUPITER].map(reads),
    await vault(from),
    await vault(to),
  ]
  return {
    inputMint: from,
    outputMint: to,
    inAmount: amount,
    outAmount: String(quoted),
    otherAmountThreshold: String((quoted * BigInt(10_000 - slippageBps)) / 10_000n),
    swapMode: 'ExactIn',
    slippageBps,
    routePlan: [{ swapInfo: { label: 'Sandbox' } }],
    computeBudgetInstructions: [instruction(COMPUTE_BUDGET, [], withAmount([3], 50_000n))],
    setupInstructions: [...(from === WRAPPED_SOL ? wrap : []), await open(to)],
    swapInstruction: instruction(JUPITER, route, routeData({ units, quoted, slippageBps })),
    cleanupInstruction: [from, to].includes(WRAPPED_SOL) ? unwrap : null,
    otherInstructions: [],
    tipInstruction: null,
    addressesByLookupTableAddress: { [LOOKUP_TABLE]: tableEntries(svm, LOOKUP_TABLE) },
  }
}

/** The reply to `GET /price/v3`, which leaves out a mint that has no price. */
export function priceList(svm: LiteSVM, prices: Prices, query: URLSearchParams): object {
  const mints = (query.get('ids') ?? '').split(',').filter((mint) => prices.has(mint))
  return Object.fromEntries(
    mints.map((mint) => [mint, { usdPrice: Number(prices.get(mint)), decimals: decimalsOf(svm, mint) }]),
  )
}
