import { type Address, isSignerRole } from '@solana/kit'
import { getTransferSolInstructionDataEncoder, SystemInstruction } from '@solana-program/system'
import { ASSOCIATED_TOKEN_PROGRAM_ADDRESS, Token2022Instruction } from '@solana-program/token-2022'
import { isSol, SOL } from '../asset/token.ts'
import { associatedAccount, TOKEN_PROGRAMS } from '../asset/token-account.ts'
import { SYSTEM_PROGRAM } from '../node/accounts.ts'
import { unsafe } from '../wallet/check-effects.ts'
import type { Step } from '../wallet/plan.ts'
import type { Build, Order } from './build.ts'

const CREATE_IDEMPOTENT = [1]
const SYNC_NATIVE = [17]
const CLOSE_ACCOUNT = [9]
// The two ends, and the tokens in between.
const MAX_OPENED = 5

/**
 * Refuses any instruction around the route that does not open the wallet's own token accounts, wrap the SOL that is
 * sold, or unwrap into the wallet. Gives the accounts that may be left open, with their mints.
 */
export async function checkSteps(build: Build, { taker, gives, tokenOut }: Order): Promise<Map<Address, Address>> {
  const { setup, swap, cleanup, extras } = build
  const wrapped = await associatedAccount(taker, SOL)
  const wrapping = getTransferSolInstructionDataEncoder().encode({ amount: gives.units })
  const opened = new Map<Address, Address>()
  let mayWrap = isSol(gives.token)

  if (extras[0]) throw added(extras[0])
  for (const step of setup) {
    const [payer, account, owner, mint] = step.accounts.map(({ address }) => address)
    const isOpening = is(step, { program: ASSOCIATED_TOKEN_PROGRAM_ADDRESS, data: CREATE_IDEMPOTENT, accounts: [] })
    if (isOpening && payer === taker && owner === taker && account && mint) opened.set(account, mint)
    else if (mayWrap && is(step, { program: SYSTEM_PROGRAM, data: wrapping, accounts: [taker, wrapped] }))
      mayWrap = false
    else if (!is(step, { program: SOL.program, data: SYNC_NATIVE, accounts: [wrapped] })) throw added(step)
  }
  for (const step of cleanup) {
    if (!is(step, { program: SOL.program, data: CLOSE_ACCOUNT, accounts: [wrapped, taker, taker] })) throw added(step)
  }
  if (isSol(tokenOut) && cleanup.length === 0) throw unsafe('leaves its SOL wrapped')
  if (opened.size > MAX_OPENED) throw unsafe(`opens ${opened.size} token accounts`)
  const metas = [...setup, swap, ...cleanup].flatMap(({ accounts }) => accounts)
  const stranger = metas.find(({ address, role }) => isSignerRole(role) && address !== taker)
  if (stranger) throw unsafe(`needs the signature of ${stranger.address}`)
  // Its lamports, rent included, still count as the wallet's SOL.
  opened.delete(wrapped)
  return opened
}

/** Whether a step is this instruction, and its accounts begin with these. */
function is(step: Step, expected: { program: Address; data: ArrayLike<number>; accounts: Address[] }): boolean {
  const hasData = Buffer.from(step.data, 'base64').equals(Uint8Array.from(expected.data))
  const hasAccounts = expected.accounts.every((address, index) => step.accounts[index]?.address === address)
  return step.program === expected.program && hasData && hasAccounts
}

function added({ program, data }: Step): Error {
  const [tag = -1] = Buffer.from(data, 'base64')
  if (program === SYSTEM_PROGRAM && tag === SystemInstruction.AdvanceNonceAccount) {
    return unsafe('uses a durable nonce, with which it would never expire')
  }
  if (program === SYSTEM_PROGRAM) return unsafe(`adds the System instruction ${SystemInstruction[tag] ?? tag}`)
  // The names are in the order of their tags only up to SyncNative.
  if (TOKEN_PROGRAMS.includes(program))
    return unsafe(`adds the token instruction ${tag <= 17 ? Token2022Instruction[tag] : tag}`)
  if (program === ASSOCIATED_TOKEN_PROGRAM_ADDRESS) return unsafe("opens a token account that is not the wallet's")
  return unsafe(`calls the unlisted program ${program}`)
}
