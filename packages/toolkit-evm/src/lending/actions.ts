import { CapstanError } from '@capstan/core'
import type { Address, Log } from 'viem'
import { sameAddress } from '../asset/address.ts'
import { toAsset } from '../asset/to-asset.ts'
import { tokenAddress } from '../asset/token.ts'
import { netChange } from '../asset/transfers.ts'
import type { Connection } from '../network/context.ts'
import { tokenAmount } from '../read/tokens.ts'
import type { Plan, TransactionKind } from '../wallet/plan.ts'
import { corrected } from '../wallet/spend.ts'
import { explainRevert, readReserve } from './aave.ts'
import { borrow, repay, supply, withdraw } from './aave-drafts.ts'
import { projectHealth } from './health.ts'
import type { LendArgs, LendDetail, Lent } from './lent.ts'
import { vaultsOf } from './settings.ts'
import { draftDeposit, draftWithdrawal, readVault, unsafeVault, type Vault } from './vault.ts'

const aave = { supply, withdraw, borrow, repay }

/** The four things that can be done. */
export type Operation = keyof typeof aave

type Subject = Pick<Plan<LendDetail>, 'from' | 'detail'>

/** One lending action, on Aave or in a listed vault. */
export function lend(operation: Operation): TransactionKind<LendArgs, LendDetail, Lent> {
  const pays = operation === 'supply' || operation === 'repay'
  const movedIn = (logs: Log[], { from, detail }: Subject): bigint =>
    netChange(logs, from, detail.token.address) * (pays ? -1n : 1n)
  return {
    async draft(args, context) {
      const { connection } = context
      const token = requireToken(connection, args.token)
      const inVault = pays ? draftDeposit : draftWithdrawal
      const draft = await (args.vault === undefined
        ? aave[operation](await readReserve(connection, token), args.amount, context)
        : inVault(await findVault(connection, args.vault, token), args.amount, context))
      if (operation !== 'withdraw') return draft
      // With no purpose it would count as an entry, which the limits on loss deny. Nothing leaves the wallet.
      return { ...draft, purpose: { kind: 'transfer', gives: { ...toAsset(draft.detail.token), amount: '0' } } }
    },
    checkLogs(plan, logs) {
      const problem = tooFewShares(plan, logs)
      if (problem) throw unsafeVault(`In a simulation ${problem}`)
    },
    async verify({ from, steps, alone }, { connection }) {
      if (alone)
        await projectHealth(connection, { from, steps, risky: operation === 'borrow' ? 'always' : 'with debt' })
    },
    moved(plan, logs) {
      const units = movedIn(logs, plan)
      if (!pays) return { inflow: corrected(plan.inflow, units) }
      const problem = tooFewShares(plan, logs)
      return {
        outflow: corrected(plan.outflow, units),
        ...(problem && { freeze: `When a deposit was mined, ${problem}` }),
      }
    },
    describe(plan, logs) {
      const { shown, token } = plan.detail
      return logs ? { ...shown, ...tokenAmount(token, movedIn(logs, plan)) } : shown
    },
    explainRevert,
  }
}

function tooFewShares({ from, detail: { deposit, shown } }: Subject, logs: Log[]): string | undefined {
  if (!deposit) return undefined
  const minted = netChange(logs, from, deposit.vault)
  if (minted >= BigInt(deposit.minShares)) return undefined
  return `the vault ${shown.market} minted ${minted} units of its shares, where at least ${deposit.minShares} were due.`
}

function requireToken({ network }: Connection, text: string): Address {
  const address = tokenAddress(network, text)
  if (address) return address
  throw new CapstanError('NOT_A_TOKEN', `${network.native.symbol} is the native coin, and only tokens can be lent.`, {
    hint: 'Use its wrapped form, which evm_wrap_native makes.',
  })
}

async function findVault(connection: Connection, name: string, token: Address): Promise<Vault> {
  const { network, networks } = connection
  const listed = vaultsOf(networks).find((vault) => vault.name === name && vault.chain === network.name)
  if (!listed)
    throw new CapstanError('NO_MARKET', `The vault "${name}" is not on ${network.name}.`, {
      hint: 'Leave `chain` out.',
    })
  const vault = await readVault(connection, listed)
  if (sameAddress(vault.token.address, token)) return vault
  throw new CapstanError('NO_MARKET', `The vault "${name}" takes only ${toAsset(vault.token).asset}.`)
}
