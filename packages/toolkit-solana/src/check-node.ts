import { toErrorInfo } from '@capstan/core'
import type { Signature } from '@solana/kit'
import { describeAmount } from './asset/amount.ts'
import { readPrices } from './asset/price.ts'
import { SOL } from './asset/token.ts'
import { readAccount } from './node/accounts.ts'
import { type Connection, connect } from './node/connect.ts'
import { hasJupiter } from './node/jupiter.ts'
import type { Settings } from './options.ts'
import type { SolanaCheck } from './results.ts'
import { getQuote } from './swap/quote.ts'
import { ownAddress } from './wallet/signer.ts'

type Finding = Omit<SolanaCheck, 'name'>

const TIMEOUT_MS = 30_000
// About a day.
const ENOUGH_HISTORY_SLOTS = 200_000n
const ok = (detail: string): Finding => ({ status: 'ok', detail })
const warning = (detail: string): Finding => ({ status: 'warning', detail })

/** If the RPC does not answer, that is the only finding. */
export async function checkNode(settings: Settings): Promise<SolanaCheck[]> {
  async function run(what: string, check: (connection: Connection) => Promise<Finding>): Promise<SolanaCheck> {
    const finding = await connect(settings, AbortSignal.timeout(TIMEOUT_MS))
      .then(check)
      .catch((error: unknown): Finding => ({ status: 'failed', detail: toErrorInfo(error).message }))
    return { name: `solana ${what}`, ...finding }
  }
  const head = await run('RPC', checkHead)
  if (head.status === 'failed') return [head]
  const checks = [run('history', checkHistory), run('price', checkPrice), run('Jupiter', checkJupiter)]
  if (settings.wallet !== undefined && typeof settings.wallet !== 'function') checks.push(run('wallet', checkWallet))
  return [head, ...(await Promise.all(checks))]
}

async function checkHead({ rpc, isMainnet, settings }: Connection): Promise<Finding> {
  const { absoluteSlot } = await rpc.getEpochInfo().send()
  return ok(`${isMainnet ? 'mainnet' : settings.simulated ? 'simulated' : 'not mainnet'}, slot ${absoluteSlot}`)
}

async function checkHistory({ rpc }: Connection): Promise<Finding> {
  const [{ context }, first] = await Promise.all([
    rpc.getSignatureStatuses(['1'.repeat(64) as Signature], { searchTransactionHistory: true }).send(),
    rpc.getFirstAvailableBlock().send(),
  ])
  const slots = context.slot - first
  if (first === 0n || slots >= ENOUGH_HISTORY_SLOTS) return ok(`from slot ${first}`)
  return warning(
    `It keeps ${slots} slots, so a longer outage can leave a payment for you to settle. Set another rpcUrl.`,
  )
}

async function checkPrice(connection: Connection): Promise<Finding> {
  const price = (await readPrices(connection, [SOL.mint])).get(SOL.mint)
  if (price?.source === 'pyth') return ok(`SOL is ${price.usd} USD`)
  return warning("Pyth's SOL feed is missing or old, so no sale counts as an exit. Check the clock, and `feeds`.")
}

async function checkJupiter(connection: Connection): Promise<Finding> {
  if (!hasJupiter(connection)) return warning('It serves only mainnet, so there are no swaps here.')
  const { amountOut } = await getQuote(connection, { tokenIn: 'SOL', tokenOut: 'USDC', amount: '1' })
  return ok(`1 SOL buys ${amountOut} USDC`)
}

async function checkWallet(connection: Connection): Promise<Finding> {
  const { address, lamports } = await readAccount(connection, await ownAddress(connection.settings, undefined))
  return lamports > 0n
    ? ok(`${address} holds ${describeAmount(lamports, SOL)}`)
    : warning(`${address} has no SOL for fees. Send it some.`)
}
