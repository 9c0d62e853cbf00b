import { CapstanError, inertText, type Position, type Runtime, type ToolResult } from '@capstan/core'
import type { Settings } from '../options.ts'
import { isOnChain } from './reader.ts'

interface Closing {
  venue: string
  asset: string
  account?: string
  user: string | undefined
  /** The id of the sale's run. */
  id: string | undefined
}

const invalid = (message: string, hint?: string): CapstanError =>
  new CapstanError('INVALID_POSITION', message, { hint })

/** The call that sells a position for dollars. */
function saleOf(position: Position): { tool: string; args: object } {
  const { venue, asset, address, amount } = position
  const swap = { tokenIn: address ?? asset, tokenOut: 'USDC', amount }
  if (venue === 'solana') return { tool: 'sol_swap', args: swap }
  if (isOnChain(position)) return { tool: 'dex_swap', args: { ...swap, chain: venue } }
  // A fee can leave a position with more decimals than an order may have.
  const size = amount.replace(/(\.\d{8})\d+$/, '$1')
  const order = { symbol: asset, side: 'sell', type: 'market', amount: size, exchange: venue }
  return { tool: 'cex_place_order', args: order }
}

/** Sells a position as it stands now, and not as a page showed it: coins beside it on the account are never sold. */
export async function closePosition(runtime: Runtime, settings: Settings, closing: Closing): Promise<ToolResult> {
  const { venue, asset, account, user, id } = closing
  if (settings.directCalls === false) {
    throw new CapstanError('DIRECT_CALLS_OFF', 'This server does not let clients call tools.', {
      hint: 'Start a run of one of its graphs.',
    })
  }
  const earlier = id === undefined ? undefined : await resultOf(runtime, id, user)
  if (earlier) return earlier

  const positions = await runtime.positions({ user, mode: settings.mode ?? 'live' })
  const held = positions.filter(
    (each) => each.venue === venue && each.account === (account ?? each.account) && each.amount !== '0',
  )
  const [position, other] = held.filter((each) => (each.address ?? each.asset) === asset)
  const named = inertText(`${asset} on ${venue}`)
  if (!position) throw invalid(`There is no open position in ${named}, so nothing was sold.`)
  if (other) throw invalid(`Several accounts have a position in ${named}.`, 'Say which with `account`.')
  if (position.partial) throw invalid(`The position in ${named} was not sold. ${position.partial}`)
  const { tool, args } = saleOf(position)
  return runtime.call(tool, args, { id, user })
}

/** A repeat must get the first sale's result, although the position that it was sized by has gone. */
async function resultOf(runtime: Runtime, id: string, user: string | undefined): Promise<ToolResult | undefined> {
  try {
    const run = await runtime.get(id, { user })
    if (run.user !== user) return undefined
    if (/^call:(cex_place_order|dex_swap|sol_swap)$/.test(run.graph)) return await runtime.result(id, { user })
    throw new CapstanError('ID_CONFLICT', `The id "${inertText(id)}" is that of another run.`)
  } catch (error) {
    if (error instanceof CapstanError && error.code === 'RUN_NOT_FOUND') return undefined
    throw error
  }
}
