import { CapstanError, inertText } from '@capstan/core'
import { AccountRole, type Address, isAddress } from '@solana/kit'
import { z } from 'zod'
import type { Token } from '../asset/token.ts'
import type { Connection } from '../node/connect.ts'
import { askJupiter } from '../node/jupiter.ts'
import type { Amount, Step } from '../wallet/plan.ts'

/** What Jupiter is asked for. */
export interface Order {
  taker: Address
  gives: Amount
  tokenOut: Token
  slippageBps: number
}

/** What Jupiter answers. None of it is trusted yet. */
export interface Build {
  quoted: bigint
  route: string
  setup: Step[]
  swap: Step
  cleanup: Step[]
  /** What a plain swap has no need of. */
  extras: Step[]
  lookupTables: Address[]
}

const COMPUTE_BUDGET_PROGRAM = 'ComputeBudget111111111111111111111111111111'
// Fewer than Jupiter's 64, to leave room for the memo.
const MAX_ACCOUNTS = '54'

const address = z.custom<Address>((value) => typeof value === 'string' && isAddress(value))
const meta = z.object({ pubkey: address, isSigner: z.boolean(), isWritable: z.boolean() })
const instruction = z
  .object({ programId: address, accounts: z.array(meta).max(255), data: z.base64().max(2000) })
  .transform(({ programId, accounts, data }): Step => ({ program: programId, accounts: accounts.map(toMeta), data }))
const instructions = z.array(instruction).max(12).nullish()
const reply = z.object({
  outAmount: z.string().regex(/^\d{1,20}$/),
  routePlan: z.array(z.object({ swapInfo: z.object({ label: z.string().nullish() }) })),
  computeBudgetInstructions: instructions,
  setupInstructions: instructions,
  swapInstruction: instruction,
  cleanupInstruction: instruction.nullish(),
  otherInstructions: instructions,
  tipInstruction: instruction.nullish(),
  addressesByLookupTableAddress: z.record(z.string(), z.unknown()).nullish(),
})

function toMeta({ pubkey, isSigner, isWritable }: z.output<typeof meta>): Step['accounts'][number] {
  const signing = isWritable ? AccountRole.WRITABLE_SIGNER : AccountRole.READONLY_SIGNER
  const plain = isWritable ? AccountRole.WRITABLE : AccountRole.READONLY
  return { address: pubkey, role: isSigner ? signing : plain }
}

/** Asks for a quote and its instructions. Jupiter's blockhash, fee and table contents are not used. */
export async function fetchBuild(
  connection: Connection,
  { taker, gives, tokenOut, slippageBps }: Order,
): Promise<Build> {
  const pair = `${gives.token.asset} to ${tokenOut.asset}`
  const noRoute = new CapstanError('NO_ROUTE', `Jupiter has no route from ${pair} for that amount.`)
  if (gives.token.mint === tokenOut.mint) throw new CapstanError('SAME_TOKEN', `Both sides are ${tokenOut.asset}.`)
  const query = {
    inputMint: gives.token.mint,
    outputMint: tokenOut.mint,
    amount: String(gives.units),
    taker,
    slippageBps: String(slippageBps),
    maxAccounts: MAX_ACCOUNTS,
  }
  const built = await askJupiter(connection, '/swap/v2/build', { query, reply }).catch((error: unknown) => {
    const isRefusal = error instanceof CapstanError && error.code === 'SERVICE_REFUSED'
    throw isRefusal && /route|tradable/i.test(error.message) ? noRoute : error
  })
  if (BigInt(built.outAmount) === 0n) throw noRoute
  const venues = built.routePlan.map(({ swapInfo }) => (swapInfo.label ?? '').replace(/[^\w ]/g, '').slice(0, 24))
  const notBudget = (built.computeBudgetInstructions ?? []).filter(({ program }) => program !== COMPUTE_BUDGET_PROGRAM)
  return {
    quoted: BigInt(built.outAmount),
    route: inertText(`Jupiter: ${[...new Set(venues)].join(', ')}`, 100),
    setup: built.setupInstructions ?? [],
    swap: built.swapInstruction,
    cleanup: built.cleanupInstruction ? [built.cleanupInstruction] : [],
    extras: [...notBudget, ...(built.otherInstructions ?? []), ...(built.tipInstruction ? [built.tipInstruction] : [])],
    lookupTables: Object.keys(built.addressesByLookupTableAddress ?? {})
      .filter(isAddress)
      .slice(0, 16),
  }
}
