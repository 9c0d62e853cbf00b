import { CapstanError, registerSecret } from '@capstan/core'
import { type Address, createKeyPairFromBytes, getBase58Encoder, isSignature } from '@solana/kit'
import { assetOf, SOL } from '../asset/token.ts'
import { TOKEN_PROGRAMS } from '../asset/token-account.ts'
import { labelOf } from '../label.ts'
import { SYSTEM_PROGRAM } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import { explainFailure } from '../node/failure.ts'
import { type Landed, readLanded } from '../node/landed.ts'
import type { Settings } from '../options.ts'
import type { TransactionInfo } from '../results.ts'
import { tokenAmount } from './balances.ts'

type Transfer = TransactionInfo['transfers'][number]

/** Instructions that move money: how their data begins, before the amount, and the place of the destination. */
const SYSTEM_TRANSFERS = [{ head: '02000000', to: 1 }]
const TOKEN_TRANSFERS = [
  { head: '03', to: 1 },
  { head: '0c', to: 2 },
  { head: '1a01', to: 2 },
]

export async function getTransaction(connection: Connection, args: { hash: string }): Promise<TransactionInfo> {
  const hash = args.hash.trim()
  if (!/^[1-9A-HJ-NP-Za-km-z]+$/.test(hash) || !isSignature(hash)) {
    throw new CapstanError('INVALID_ARGUMENTS', 'That is not the signature of a Solana transaction.', {
      hint: 'A signature has about 88 characters of base58.',
    })
  }
  // A secret key looks just like a signature, and must not be sent to the node.
  if (await createKeyPairFromBytes(getBase58Encoder().encode(hash)).catch(() => undefined)) {
    registerSecret(hash)
    throw new CapstanError('INVALID_ARGUMENTS', 'That is a secret key, not a signature.')
  }
  const landed = await readLanded(connection, hash)
  if (!landed) {
    throw new CapstanError('TRANSACTION_NOT_FOUND', 'The node has no confirmed transaction with that signature.', {
      hint: "It may be on its way, or older than the node's history. This does not prove that it never landed.",
    })
  }
  const { error, time, instructions } = landed
  return {
    hash,
    status: error ? 'failed' : 'confirmed',
    from: landed.payer,
    slot: Number(landed.slot),
    ...(time !== null && { time: new Date(Number(time) * 1000).toISOString() }),
    fee: tokenAmount(landed.fee, SOL),
    ...(error ? { error: explainFailure(landed).message } : {}),
    transfers: error ? [] : instructions.flatMap((each) => transferIn(connection.settings, landed, each) ?? []),
    ...labelOf(connection.settings),
  }
}

function transferIn(
  settings: Settings,
  { tokens }: Landed,
  instruction: Landed['instructions'][number],
): Transfer | undefined {
  const { program, accounts } = instruction
  const isNative = program === SYSTEM_PROGRAM
  if (!isNative && !TOKEN_PROGRAMS.includes(program)) return undefined
  const data = Buffer.from(getBase58Encoder().encode(instruction.data))
  const kind = (isNative ? SYSTEM_TRANSFERS : TOKEN_TRANSFERS).find(({ head }) => data.toString('hex').startsWith(head))
  if (!kind) return undefined
  const units = data.readBigUInt64LE(kind.head.length / 2)
  const [from, to] = [accounts[0], accounts[kind.to]] as [Address, Address]
  if (isNative) return { from, to, ...tokenAmount(units, SOL) }

  const [source, destination] = [from, to].map((address) => tokens.find(({ account }) => account === address))
  const known = source ?? destination
  if (!known) return undefined
  const token = { ...known, asset: assetOf(settings, known.mint) }
  return { from: source?.owner ?? from, to: destination?.owner ?? to, ...tokenAmount(units, token) }
}
