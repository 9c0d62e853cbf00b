import { isDeepStrictEqual } from 'node:util'
import { CapstanError } from '@capstan/core'
import { type Address, getAddressEncoder, isSome, unwrapOption } from '@solana/kit'
import { describeAmount, min, total } from '../asset/amount.ts'
import { isSol, SOL } from '../asset/token.ts'
import { TOKEN_PROGRAMS, tokenStateOf } from '../asset/token-account.ts'
import { type Account, SYSTEM_PROGRAM } from '../node/accounts.ts'
import { feeOf, type Plan } from './plan.ts'

interface Simulated {
  before: Account[]
  after: Account[]
  /** The wallet's account of wrapped SOL, whose lamports count as its SOL. */
  wrapped: Address
}

// The programs in whose accounts a wallet's signature moves money: nonces, tokens, mints and stake.
const GUARDED: string[] = [SYSTEM_PROGRAM, ...TOKEN_PROGRAMS, 'Stake11111111111111111111111111111111111111']

export function unsafe(what: string): CapstanError {
  return new CapstanError('UNSAFE_TRANSACTION', `The swap that Jupiter supplied ${what}, so it was refused.`, {
    hint: 'If this repeats, check `jupiter.url`.',
  })
}

/** Whether an account is the wallet, names it as an authority, or is not there yet and so may become its own. */
export function concernsWallet({ address, program, data, lamports }: Account, wallet: Address): boolean {
  if (address === wallet || lamports === 0n) return true
  return GUARDED.includes(program) && data.includes(Buffer.from(getAddressEncoder().encode(wallet)))
}

/** Refuses a swap that changes who controls anything of the wallet's, or moves other amounts than it says. */
export function checkEffects(plan: Plan, { before, after, wrapped }: Simulated): void {
  const rises = new Map<Address, bigint>()
  const lamportRises = new Map<Address, bigint>()
  for (const [index, was] of before.entries()) {
    const is = after[index] as Account
    checkControl(was, is, { wallet: plan.from, wrapped })
    lamportRises.set(was.address, is.lamports - was.lamports)
    const state = tokenStateOf(is)
    if (!state || is.address === wrapped) continue
    const rise = state.amount - (tokenStateOf(was)?.amount ?? 0n)
    // What others have merely delegated to the wallet must not leave, and is no gain of its own.
    rises.set(state.mint, (rises.get(state.mint) ?? 0n) + (state.owner === plan.from ? rise : min(rise, 0n)))
  }
  const riseOf = (addresses: Address[]): bigint => total(addresses.map((address) => lamportRises.get(address) ?? 0n))
  const costs = feeOf(plan) + min(riseOf(plan.opens), plan.rent)
  rises.set(SOL.mint, (rises.get(SOL.mint) ?? 0n) + riseOf([plan.from, wrapped]) + costs)
  checkAmounts(plan, rises)
}

function checkControl(was: Account, is: Account, { wallet, wrapped }: { wallet: Address; wrapped: Address }): void {
  const { address } = was
  if (address === wallet) {
    if (is.program !== SYSTEM_PROGRAM || is.data.length > 0) throw unsafe('would hand the wallet to a program (assign)')
    return
  }
  const old = tokenStateOf(was)
  const now = tokenStateOf(is)
  if (!old && was.data.length > 0) {
    if (!isDeepStrictEqual(was, is)) throw unsafe(`would change ${address}, which the wallet controls`)
    return
  }
  if (!now) {
    if (old && address !== wrapped) throw unsafe(`would close the token account ${address}`)
    return
  }
  const closer = old ? unwrapOption(old.closeAuthority) : null
  if (now.owner !== (old?.owner ?? wallet) || unwrapOption(now.closeAuthority) !== closer) {
    throw unsafe(`would give another control of the token account ${address} (setAuthority)`)
  }
  const isSameDelegate = isDeepStrictEqual(now.delegate, old?.delegate)
  if (isSome(now.delegate) && (!isSameDelegate || now.delegatedAmount > (old?.delegatedAmount ?? 0n))) {
    throw unsafe(`would let ${now.delegate.value} spend from ${address} (approve)`)
  }
  if (old && now.state !== old.state) throw unsafe(`would freeze the token account ${address}`)
}

function checkAmounts({ gives, gets }: Plan, rises: Map<Address, bigint>): void {
  for (const [mint, rise] of rises) {
    const allowed = mint === gives.token.mint ? gives.units : 0n
    if (-rise <= allowed) continue
    const token = [gives.token, SOL].find((each) => each.mint === mint)
    const extra = token ? describeAmount(-rise - allowed, token) : `some ${mint}`
    throw unsafe(`would also take ${extra} (transfer)`)
  }
  const arrives = (gets && rises.get(gets.token.mint)) ?? 0n
  if (!gets || arrives >= gets.units) return
  const message = `In a simulation only ${describeAmount(arrives, gets.token)} arrives, under the minimum of ${describeAmount(gets.units, gets.token)}.`
  const hint = isSol(gets.token) ? 'Get a new quote.' : 'The token may take a fee on each transfer.'
  throw new CapstanError('SLIPPAGE_EXCEEDED', message, { hint })
}
