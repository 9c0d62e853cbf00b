// A process that pays, and may kill itself part-way: payer.ts '{ rpcUrl, store, ids, to | tool and args, x402?, killAt? }'.
import { createRuntime } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { lazyChain } from '@capstan/sandbox/chain'
import { evmToolkit } from '../src/index.ts'

const job = JSON.parse(process.argv[2])
const { rpcUrl, store, to, ids, x402, killAt, tool = 'transfer', args = { to, amount: '1' } } = job
const reach = (point) => point === killAt && process.kill(process.pid, 'SIGKILL')

const options = lazyChain().toolkitOptions
const account = await options.wallet()
const signing = (method) => async (subject) => {
  reach('before signing')
  const signed = await account[method](subject)
  reach('after signing')
  return signed
}
const wallet = {
  address: account.address,
  signTransaction: signing('signTransaction'),
  signTypedData: signing('signTypedData'),
}

const send = globalThis.fetch
let sent = 0
globalThis.fetch = async (url, init) => {
  const asks = (text) => init.body?.includes(text)
  const sends = asks('eth_sendRawTransaction') || init.headers['payment-signature']
  if (sends) reach('after the commit')
  if (sent > 0 && x402) reach('after the answer is recorded')
  const response = await send(url, init)
  if (sends) reach(++sent === 1 ? 'after broadcast' : 'after the second broadcast')
  if (asks('eth_getTransactionReceipt') && (await response.clone().json()).result) reach('after mining')
  return response
}

const evm = evmToolkit({ ...options, chains: { sandbox: { ...options.chains.sandbox, rpcUrl } }, wallet, x402 })
const runtime = createRuntime({ tools: [evm], store: sqliteStore(store), policy: () => ({ verdict: 'allow' }) })
async function pay(id) {
  const result = await runtime.call(evm[tool], args, { id })
  return result.status === 'waiting' ? runtime.approve(result.request.id) : result
}
console.log(JSON.stringify(await Promise.all(ids.map(pay))))
await runtime.close()
