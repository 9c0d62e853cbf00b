import { CapstanError, type ExecuteContext } from '@capstan/core'
import { keccak256, recoverTypedDataAddress, stringToHex, withTimeout } from 'viem'
import { getBlock } from 'viem/actions'
import type { Connection } from '../network/context.ts'
import { requireSameChain } from '../wallet/preflight.ts'
import { signerOf } from '../wallet/signer.ts'
import type { Authorisation, Purchase } from './plan.ts'

const types = {
  TransferWithAuthorization: [
    { name: 'from', type: 'address' },
    { name: 'to', type: 'address' },
    { name: 'value', type: 'uint256' },
    { name: 'validAfter', type: 'uint256' },
    { name: 'validBefore', type: 'uint256' },
    { name: 'nonce', type: 'bytes32' },
  ],
} as const

/** Signs the approved payment. Its nonce comes from the action's key, so that the token takes one action only once. */
export async function authorise(
  connection: Connection,
  { chainId, from, price }: Purchase,
  ctx: Pick<ExecuteContext, 'key' | 'user' | 'sendBy' | 'now'>,
): Promise<{ authorisation: Authorisation; payment: Record<string, string> }> {
  const { networks, network, client } = connection
  const { signTypedData } = await signerOf(networks, ctx.user)
  if (!signTypedData) throw new CapstanError('INVALID_WALLET', 'The wallet has no signTypedData, which x402 needs.')
  const [head] = await Promise.all([getBlock(client), requireSameChain(connection, chainId)])
  const validBefore = Math.max(Math.floor(Date.now() / 1000), Number(head.timestamp)) + price.lifetimeSeconds
  const nonce = keccak256(stringToHex(`x402 ${ctx.key}`))
  const message = {
    from,
    to: price.payTo,
    value: BigInt(price.units),
    validAfter: 0n,
    validBefore: BigInt(validBefore),
    nonce,
  }
  const domain = { ...price.domain, chainId, verifyingContract: price.token }
  const typed = { domain, types, primaryType: 'TransferWithAuthorization', message } as const

  // A signer's own errors may quote its key or its service's URL.
  const failed = new CapstanError('SIGNER_FAILED', 'The signer refused, failed or signed something else.')
  const signature = await withTimeout(() => signTypedData(structuredClone(typed)), {
    timeout: Math.max(1, ctx.sendBy - ctx.now()),
  }).catch(() => undefined)
  const signer = signature && (await recoverTypedDataAddress({ ...typed, signature }).catch(() => undefined))
  if (signer !== from) throw failed

  const authorization = { ...message, value: price.units, validAfter: '0', validBefore: String(validBefore) }
  const header = Buffer.from(JSON.stringify({ ...price.envelope, payload: { signature, authorization } })).toString(
    'base64',
  )
  // A reorg can put it in a block of a number that has been seen already.
  const fromBlock = Math.max(0, Number(head.number) - network.confirmations + 1)
  return {
    authorisation: { chain: network.name, token: price.token, from, nonce, validBefore, fromBlock },
    payment: { [price.header]: header },
  }
}
