import { isDeepStrictEqual } from 'node:util'
import { CapstanError, retryCall } from '@capstan/core'
import { type Address, getBase64EncodedWireTransaction, isWritableRole } from '@solana/kit'
import { SOL } from '../asset/token.ts'
import { associatedAccount } from '../asset/token-account.ts'
import { type Account, readAccounts, toAccount } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import { explainFailure } from '../node/failure.ts'
import { checkEffects, concernsWallet } from './check-effects.ts'
import { compile, type Envelope, readTables } from './compile.ts'
import type { Plan } from './plan.ts'

const SPARE_COMPUTE = 1.3

/** Simulates a plan on the chain as it is now, and refuses one that fails or does more than it says. */
export async function rehearse(connection: Connection, plan: Plan, memo: string): Promise<Envelope & { slot: bigint }> {
  const [{ context, value: lifetime }, tables] = await Promise.all([
    connection.rpc.getLatestBlockhash().send(),
    readTables(connection, plan.lookupTables),
  ])
  const envelope = { memo, lifetime, tables, computeUnits: plan.computeUnits }
  // Only a swap has instructions that were written elsewhere.
  const { used } = plan.gets
    ? await retryCall(() => measure(connection, plan, envelope), { attempts: 8, initialDelayMs: 50, maxDelayMs: 1000 })
    : await simulate(connection, plan, { envelope, watched: [] })
  const computeUnits = Math.min(Math.ceil(used * SPARE_COMPUTE), plan.computeUnits)
  return { ...envelope, computeUnits, slot: context.slot }
}

async function measure(connection: Connection, plan: Plan, envelope: Envelope): Promise<{ used: number }> {
  const written = plan.steps.flatMap(({ accounts }) => accounts.filter(({ role }) => isWritableRole(role)))
  const addresses = [...new Set([plan.from, ...written.map(({ address }) => address)])]
  const wrapped = await associatedAccount(plan.from, SOL)
  // Anyone can put lamports at the address of a token account before it is opened.
  const own = [wrapped, ...plan.opens]
  const accounts = await readAccounts(connection, addresses)
  const before = accounts.filter((account) => own.includes(account.address) || concernsWallet(account, plan.from))
  const watched = before.map(({ address }) => address)
  const { used, after } = await simulate(connection, plan, { envelope, watched })
  if (!isDeepStrictEqual(before, await readAccounts(connection, watched))) {
    throw new CapstanError('SIMULATION_FAILED', 'The wallet kept changing while the swap was measured.', {
      hint: 'Try again.',
      retryable: true,
    })
  }
  checkEffects(plan, { before, after, wrapped })
  return { used }
}

async function simulate(
  { rpc }: Connection,
  plan: Plan,
  { envelope, watched }: { envelope: Envelope; watched: Address[] },
): Promise<{ used: number; after: Account[] }> {
  const { transaction, programs } = compile(plan, envelope)
  const accounts = { addresses: watched, encoding: 'base64' } as const
  const wire = getBase64EncodedWireTransaction(transaction)
  const { value } = await rpc
    .simulateTransaction(wire, { encoding: 'base64', replaceRecentBlockhash: true, accounts })
    .send()
  if (value.err) {
    const { code = 'SIMULATION_FAILED', message } = explainFailure({
      error: value.err,
      logs: value.logs ?? [],
      programs,
    })
    throw new CapstanError(code, `It fails in a simulation: ${message}`)
  }
  const after = watched.map((address, index) => toAccount(address, value.accounts?.[index]))
  return { used: Number(value.unitsConsumed || plan.computeUnits), after }
}
