import type { Address } from '@solana/kit'
import { associatedAccount } from '../asset/token-account.ts'
import { JUPITER_PROGRAM } from '../node/failure.ts'
import { unsafe } from '../wallet/check-effects.ts'
import type { Step } from '../wallet/plan.ts'
import type { Build, Order } from './build.ts'

/** Where an instruction's terms start in its data, and the places of its accounts. */
interface Layout {
  terms: number
  authority: number
  source: number
  destination: number
  mintIn: number
  mintOut: number
  /** An optional account that takes the output instead. */
  payee?: number
}

/** Jupiter's `route_v2` and `shared_accounts_route_v2`, by discriminator. */
const LAYOUTS: Record<string, Layout> = {
  bb64facc31c4af14: { terms: 8, authority: 0, source: 1, destination: 2, mintIn: 3, mintOut: 4, payee: 7 },
  d19853937cfed8e9: { terms: 9, authority: 1, source: 2, destination: 5, mintIn: 6, mintOut: 7 },
}
const TERMS = { amountIn: 0, quoted: 8, slippageBps: 16, fees: 18, end: 22 }

/** The least that Jupiter's program lets a swap pay. */
export const minimumOut = (quoted: bigint, slippageBps: number): bigint =>
  (quoted * BigInt(10_000 - slippageBps)) / 10_000n

/**
 * Jupiter's own instruction, with the order's slippage written into it. A simulation binds nothing, so the amount, the
 * minimum and the payee must be in what is signed.
 */
export async function boundRoute({ swap, quoted }: Build, order: Order): Promise<Step> {
  const { taker, gives, tokenOut } = order
  if (swap.program !== JUPITER_PROGRAM) throw unsafe(`calls the unlisted program ${swap.program}`)
  const data = Buffer.from(swap.data, 'base64')
  const layout = LAYOUTS[data.toString('hex', 0, 8)]
  if (!layout || data.length < layout.terms + TERMS.end) throw unsafe('is not a route whose minimum can be read')
  const terms = data.subarray(layout.terms)
  if (terms.readBigUInt64LE(TERMS.amountIn) !== gives.units) throw unsafe('sells another amount')
  if (terms.readBigUInt64LE(TERMS.quoted) !== quoted) throw unsafe('enforces another output than it quotes')
  if (terms.readUInt32LE(TERMS.fees) !== 0) throw unsafe('pays a fee to a third party')

  const at = (index: number): Address | undefined => swap.accounts[index]?.address
  const destination = await associatedAccount(taker, tokenOut)
  const source = await associatedAccount(taker, gives.token)
  if (at(layout.mintIn) !== gives.token.mint || at(layout.mintOut) !== tokenOut.mint)
    throw unsafe('trades other tokens')
  if (at(layout.authority) !== taker || at(layout.source) !== source) throw unsafe('sells from another account')
  // Anchor writes the program's own address for an optional account that is absent.
  const payee = layout.payee === undefined || at(layout.payee) === JUPITER_PROGRAM ? destination : at(layout.payee)
  if (at(layout.destination) !== destination || payee !== destination)
    throw unsafe('pays its output to another account')

  terms.writeUInt16LE(order.slippageBps, TERMS.slippageBps)
  return { ...swap, data: data.toString('base64') }
}
