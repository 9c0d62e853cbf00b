import { CapstanError } from '@capstan/core'
import { type Address, createNoopSigner, type Instruction } from '@solana/kit'
import { getTransferSolInstruction } from '@solana-program/system'
import {
  getCreateAssociatedTokenIdempotentInstruction,
  getTransferCheckedInstruction,
  getTransferCheckedWithFeeInstruction,
  type Mint,
} from '@solana-program/token-2022'
import { describeAmount, formatAmount, max, toUsd } from '../asset/amount.ts'
import { hookOf, isScaled, transferFee } from '../asset/extensions.ts'
import { readPrices } from '../asset/price.ts'
import { isSol, readToken, SOL, toAsset } from '../asset/token.ts'
import { associatedAccount, associatedSize, tokenStateOf } from '../asset/token-account.ts'
import { readAccount, rentFor } from '../node/accounts.ts'
import type { TransferArgs, Transferred } from '../results.ts'
import { priorityFeeFor, unitsOf } from './funds.ts'
import { type Amount, type Draft, type Drafting, feeOf, pricesOf, toStep } from './plan.ts'
import { type Recipient, readRecipient } from './recipient.ts'

interface Payment {
  instructions: Instruction[]
  opens: Address[]
  rent: bigint
  arrives: bigint
  /** The chain has no trace of the recipient. */
  isUnused: boolean
}

const USUAL_COMPUTE_UNITS = 50_000
const MAX_COMPUTE_UNITS = 200_000

/** Sends SOL, or a token of either token program. */
export async function draftTransfer(drafting: Drafting, args: TransferArgs): Promise<Draft<Transferred>> {
  const { connection, from } = drafting
  const [{ token, state }, to, priorityFee] = await Promise.all([
    readToken(connection, args.token),
    readRecipient(drafting, args.to),
    priorityFeeFor(connection, [from], USUAL_COMPUTE_UNITS),
  ])
  const units = await unitsOf(drafting, args.amount, { token, keep: feeOf({ priorityFee }) })
  const [{ instructions, opens, rent, arrives, isUnused }, prices] = await Promise.all([
    isSol(token) ? paySol(drafting, to, units) : payToken(drafting, to, { token, units, state }),
    readPrices(connection, [SOL.mint, token.mint]),
  ])

  const amount = formatAmount(units, token)
  const price = prices.get(token.mint)?.usd
  const worth = price ? `about ${toUsd(amount, price)} USD` : 'of unknown value'
  const label = to.contact ? `${to.contact} (${to.address})` : to.address
  const short = arrives < units ? ` Only ${describeAmount(arrives, token)} arrives: the token takes a fee.` : ''
  const doubts = [
    isUnused && !to.contact && 'The address holds nothing, and Solana addresses have no checksum, so it may be a typo.',
    isScaled(state) && 'Wallets show a multiple of this amount, so more may leave than is meant.',
  ].filter(Boolean)
  const inToken = !isSol(token) && { token: token.mint, received: formatAmount(arrives, token) }
  return {
    summary: `Send ${describeAmount(units, token)} (${worth}) to ${label}.${short}`,
    purpose: { kind: 'transfer', gives: { ...toAsset(token), amount } },
    recipient: to.address,
    ...(doubts.length > 0 && { ask: doubts.join(' ') }),
    plan: {
      steps: instructions.map(toStep),
      lookupTables: [],
      computeUnits: MAX_COMPUTE_UNITS,
      priorityFee,
      opens,
      rent,
      gives: { token, units },
      prices: pricesOf(prices),
      shown: { to: to.address, amount, symbol: token.asset, ...inToken },
    },
  }
}

async function paySol({ connection, from }: Drafting, to: Recipient, amount: bigint): Promise<Payment> {
  const least = (await rentFor(connection, to.data.length)) - to.lamports
  if (amount < least) {
    const message = `${describeAmount(amount, SOL)} would leave ${to.address} under Solana's rent minimum.`
    throw new CapstanError('BELOW_RENT_MINIMUM', message, { hint: `Send at least ${describeAmount(least, SOL)}.` })
  }
  const transfer = getTransferSolInstruction({ source: createNoopSigner(from), destination: to.address, amount })
  return { instructions: [transfer], opens: [], rent: 0n, arrives: amount, isUnused: to.lamports === 0n }
}

async function payToken(
  { connection, from }: Drafting,
  to: Recipient,
  { token, units, state }: Amount & { state: Mint | undefined },
): Promise<Payment> {
  const hook = hookOf(state)
  if (hook) {
    throw new CapstanError('UNSAFE_TRANSACTION', `Each transfer of ${token.asset} runs the unlisted program ${hook}.`)
  }
  const { mint, decimals, program: programAddress } = token
  const source = await associatedAccount(from, token)
  const destination = await associatedAccount(to.address, token)
  const [target, fee] = await Promise.all([readAccount(connection, destination), transferFee(connection, state, units)])
  const holder = tokenStateOf(target)?.owner
  if (holder && holder !== to.address) {
    throw new CapstanError('UNSAFE_RECIPIENT', `The ${token.asset} account of ${to.address} now belongs to ${holder}.`)
  }

  const signer = createNoopSigner(from)
  const input = { source, mint, destination, authority: signer, amount: units, decimals }
  // With the fee in the instruction, the program refuses any other.
  const transfer =
    fee === undefined
      ? getTransferCheckedInstruction(input, { programAddress })
      : getTransferCheckedWithFeeInstruction({ ...input, fee }, { programAddress })
  const arrives = units - (fee ?? 0n)
  if (holder) return { instructions: [transfer], opens: [], rent: 0n, arrives, isUnused: false }

  const seeds = { owner: to.address, mint, tokenProgram: programAddress }
  const open = getCreateAssociatedTokenIdempotentInstruction({ ...seeds, payer: signer, ata: destination })
  const rent = max((await rentFor(connection, associatedSize(programAddress, state))) - target.lamports, 0n)
  return { instructions: [open, transfer], opens: [destination], rent, arrives, isUnused: to.lamports === 0n }
}
