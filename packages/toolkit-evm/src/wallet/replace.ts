import { CapstanError } from '@capstan/core'
import type { Address, Hash } from 'viem'
import { estimateGas, getTransactionCount } from 'viem/actions'
import { readToken, tokenAddress } from '../asset/token.ts'
import { modeOf } from '../network/network.ts'
import { openNonces } from './nonces.ts'
import type { Draft, DraftContext, Signed, TransactionKind } from './plan.ts'
import { unsimulatedGas } from './simulate.ts'

/** What a speed-up or cancel adds to its result. */
export interface Replacement {
  /** The stuck transaction. */
  original: Hash
}

type Kind = TransactionKind<{ hash: string }, Replacement, Replacement>
type Common = Pick<Draft<Replacement>, 'replaces' | 'purpose' | 'ask' | 'detail'>

async function findStuck(
  context: DraftContext,
  hash: string,
): Promise<{ stuck: Signed; newest: Signed; common: Common }> {
  const { connection, from } = context
  const nonces = await openNonces(connection, from, context)
  const stuck = nonces.find(hash)
  if (!stuck) {
    throw new CapstanError(
      'TRANSACTION_NOT_FOUND',
      `This store has no record that the wallet signed that transaction on ${connection.network.name}.`,
      {
        hint: 'Check the hash and the chain. One sent by another program has to be replaced there.',
      },
    )
  }
  const { nonce } = stuck
  if (nonce < (await getTransactionCount(connection.client, { address: from }))) {
    throw new CapstanError(
      'ALREADY_MINED',
      `A transaction at nonce ${nonce} is already mined, so it cannot be replaced.`,
    )
  }
  const rivals = nonces.at(nonce)
  const common: Common = {
    purpose: { kind: 'cancel' },
    replaces: { nonce, outbid: rivals.map(({ fees }) => fees) },
    ask: 'Only a person may replace a transaction.',
    detail: { original: stuck.hash },
  }
  return { stuck, newest: rivals.at(-1) as Signed, common }
}

/** The payment at a nonce, if no action is charged for it: a person may have settled it as not done. */
async function unchargedAt(
  context: Pick<DraftContext, 'connection' | 'journal' | 'isCharged'>,
  from: Address,
  nonce: number,
): Promise<Signed['action']> {
  const { connection, isCharged } = context
  const nonces = await openNonces(connection, from, context)
  const payments = nonces.at(nonce).flatMap(({ action }) => (action?.outflow.length ? action : []))
  const charged = await Promise.all(payments.map(({ key }) => isCharged({ mode: modeOf(connection.network), key })))
  return charged.includes(true) ? undefined : payments[0]
}

/** Signs the same call again with higher fees. Its amount stays charged to the first action, if that still holds it. */
export const speedUp: Kind = {
  async draft({ hash }, context) {
    const { connection, from } = context
    const { stuck, newest, common } = await findStuck(context, hash)
    const { to, data, value, erc20, nonce } = stuck
    if (newest.to !== to || newest.data !== data || newest.value !== value) {
      throw new CapstanError('ALREADY_PENDING', `That transaction is being cancelled by ${newest.hash}.`, {
        hint: 'Speed that one up instead.',
      })
    }
    const step = { to, data, value, gas: newest.gas, ...(erc20 && { erc20 }) }
    // The node may be refusing it for its gas limit.
    const { limit } = await unsimulatedGas(connection, from, step)
    const draft = {
      summary: `Speed up ${stuck.hash} at nonce ${nonce}: "${stuck.summary}"`,
      steps: [{ ...step, gas: String(limit) }],
      ...common,
    }
    const payment = to === from ? undefined : await unchargedAt(context, from, nonce)
    if (!payment) return draft
    const charges = payment.outflow.map(async ({ asset, units }) => ({
      token: await readToken(connection, tokenAddress(connection.network, asset)),
      units: BigInt(units),
    }))
    return { ...draft, purpose: undefined, charges: await Promise.all(charges), recipient: payment.recipient }
  },
  async verify({ from, nonce, outflow, steps }, context) {
    const isCancel = steps[0]?.to === from
    if (outflow.length > 0 || isCancel || !(await unchargedAt(context, from, nonce as number))) return
    throw new CapstanError('NOT_SENT', 'The stuck transaction has since been settled as not done.', {
      hint: 'Ask again, so that its amount is counted.',
    })
  },
  describe: ({ detail }) => detail,
}

/** Signs an empty transfer to the wallet itself at the same nonce. Whichever is mined first wins. */
export const cancel: Kind = {
  async draft({ hash }, context) {
    const { connection, from } = context
    const { stuck, common } = await findStuck(context, hash)
    const gas = await estimateGas(connection.client, { account: from, to: from, prepare: false })
    return {
      summary: `Cancel ${stuck.hash} at nonce ${stuck.nonce}, unless it is mined first: "${stuck.summary}"`,
      steps: [{ to: from, data: '0x', value: '0', gas: String((gas * 3n) / 2n) }],
      ...common,
    }
  },
  describe: ({ detail }) => detail,
}
