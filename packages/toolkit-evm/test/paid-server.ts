import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { x402Facilitator } from '@x402/core/facilitator'
import { HTTPFacilitatorClient, x402HTTPResourceServer, x402ResourceServer } from '@x402/core/server'
import { toFacilitatorEvmSigner } from '@x402/evm'
import { ExactEvmScheme as Settling } from '@x402/evm/exact/facilitator'
import { ExactEvmScheme as Selling } from '@x402/evm/exact/server'
import { createWalletClient, http, publicActions } from 'viem'
import { onTestFinished } from 'vitest'
import { newAddress } from './sandbox.ts'

const network = 'eip155:31337'

/** Serves on loopback until the test ends, and gives the host. */
export async function listen(handle) {
  const server = createServer((request, response) => handle(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `127.0.0.1:${server.address().port}`
}

/** The official facilitator, behind the three routes that its client calls. */
function facilitate(chain, shop) {
  const { bob } = chain.accounts
  const options = { account: bob, chain: chain.toolkitOptions.chains.sandbox.chain, transport: http(chain.url) }
  const client = createWalletClient({ ...options, pollingInterval: 20 }).extend(publicActions)
  const scheme = new Settling(toFacilitatorEvmSigner({ ...client, address: bob }))
  const facilitator = new x402Facilitator().register(network, scheme)
  return listen(async (request, response) => {
    if (request.url === '/supported') return response.end(JSON.stringify(facilitator.getSupported()))
    const { paymentPayload, paymentRequirements } = await json(request)
    const result = await facilitator[request.url.slice(1)](paymentPayload, paymentRequirements)
    if (request.url === '/settle' && shop.losesSettlement) return response.destroy()
    response.end(JSON.stringify(result))
  })
}

/** The official x402 server, selling any path. A test changes its terms and faults through the fields of the result. */
export async function paidServer(chain, { maxTimeoutSeconds = 60 } = {}) {
  const shop = { payTo: newAddress(), units: '10000', status: 200, body: '{"price":"42"}', payments: [], requests: [] }
  const facilitator = new HTTPFacilitatorClient({ url: `http://${await facilitate(chain, shop)}` })
  const price = () => ({
    amount: shop.units,
    asset: chain.tokens.USDC,
    extra: { name: 'Sandbox USD Coin', version: '2' },
  })
  const accepts = { scheme: 'exact', network, payTo: () => shop.payTo, price, maxTimeoutSeconds }
  const seller = new x402ResourceServer(facilitator).register(network, new Selling())
  const server = new x402HTTPResourceServer(seller, { '/*': { accepts } })
  await server.initialize()

  shop.host = await listen(async (request, response) => {
    const { method, url: path, headers } = request
    const reply = (status, more, body) =>
      response.writeHead(status, { 'content-type': 'application/json', ...more }).end(body)
    const refuse = ({ response: { status, headers, body } }) => reply(status, headers, JSON.stringify(body ?? {}))
    const adapter = {
      getHeader: (name) => headers[name.toLowerCase()],
      getMethod: () => method,
      getPath: () => path,
      getUrl: () => `http://${shop.host}${path}`,
      getAcceptHeader: () => headers.accept,
      getUserAgent: () => '',
    }
    shop.requests.push(method)
    const result = await server.processHTTPRequest({ adapter, path, method })
    if (result.type === 'payment-error') return refuse(result)
    shop.payments.push(result.paymentPayload.payload)
    if (shop.status >= 400) return reply(shop.status, {}, '{}')
    const settled = await server.processSettlement(result.paymentPayload, result.paymentRequirements)
    return settled.success ? reply(shop.status, { ...settled.headers, ...shop.headers }, shop.body) : refuse(settled)
  })
  return Object.assign(shop, { url: `http://${shop.host}/data` })
}
