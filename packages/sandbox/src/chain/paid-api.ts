import type { IncomingMessage, ServerResponse } from 'node:http'
import { encodeFunctionData, parseAbi, toHex } from 'viem'
import { accounts } from './accounts.ts'
import type { Reply } from './anvil.ts'
import { PAID_HOST, tokens } from './toolkit-options.ts'

type Rpc = (method: string, params: unknown[]) => Promise<Reply>

const OFFER = {
  scheme: 'exact',
  network: 'eip155:31337',
  amount: '10000',
  asset: tokens.USDC,
  payTo: accounts.bob,
  maxTimeoutSeconds: 60,
  extra: { name: 'Sandbox USD Coin', version: '2' },
}
const abi = parseAbi([
  'function transferWithAuthorization(address, address, uint256, uint256, uint256, bytes32, bytes)',
])
const toHeader = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64')

/** An x402 server that sells made-up data at any path for 0.01 USDC, and settles each payment itself. */
export async function sell(rpc: Rpc, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const json = { 'content-type': 'application/json' }
  const transaction = await settle(rpc, request.headers['payment-signature']).catch(() => undefined)
  if (!transaction) {
    const resource = { url: `https://${PAID_HOST}${request.url}`, description: 'Made-up market data' }
    const required = toHeader({ x402Version: 2, resource, accepts: [OFFER] })
    return void response.writeHead(402, { ...json, 'payment-required': required }).end('{}')
  }
  const receipt = toHeader({ success: true, transaction, network: OFFER.network })
  const data = { path: request.url, sentiment: 'bullish', score: 0.62, simulated: true }
  response.writeHead(200, { ...json, 'payment-response': receipt }).end(JSON.stringify(data))
}

async function settle(rpc: Rpc, header: unknown): Promise<unknown> {
  const { signature, authorization } = JSON.parse(Buffer.from(String(header), 'base64').toString()).payload
  const { from, validAfter, validBefore, nonce } = authorization
  // The token checks the signature against our own payee and price.
  const args = [
    from,
    OFFER.payTo,
    BigInt(OFFER.amount),
    BigInt(validAfter),
    BigInt(validBefore),
    nonce,
    signature,
  ] as const
  const call = { from: accounts.bob, to: OFFER.asset, data: encodeFunctionData({ abi, args }), gas: toHex(200_000) }
  if ((await rpc('eth_call', [call, 'latest'])).error) return undefined
  return (await rpc('eth_sendTransaction', [call])).result
}
