// A process that pays, and may kill itself part-way: payer.ts '{ rpcUrl, store, to, ids, killAt? }'.
import { createRuntime } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { lazyChain } from '@capstan/sandbox/chain'
import { evmToolkit } from '../src/index.ts'

const { rpcUrl, store, to, ids, killAt } = JSON.parse(process.argv[2])
const reach = (point) => point === killAt && process.kill(process.pid, 'SIGKILL')

const options = lazyChain().toolkitOptions
const account = await options.wallet()
const wallet = {
  address: account.address,
  async signTransaction(transaction) {
    reach('before signing')
    const raw = await account.signTransaction(transaction)
    reach('after signing')
    return raw
  },
}

const send = globalThis.fetch
globalThis.fetch = async (url, init) => {
  const broadcast = init.body.includes('eth_sendRawTransaction')
  if (broadcast) reach('after the commit')
  const response = await send(url, init)
  if (broadcast) reach('after broadcast')
  if (init.body.includes('eth_getTransactionReceipt') && (await response.clone().json()).result) reach('after mining')
  return response
}

const evm = evmToolkit({ chains: { sandbox: { ...options.chains.sandbox, rpcUrl } }, wallet })
const runtime = createRuntime({ tools: [evm], store: sqliteStore(store), policy: () => ({ verdict: 'allow' }) })
console.log(JSON.stringify(await Promise.all(ids.map((id) => runtime.call(evm.transfer, { to, amount: '1' }, { id })))))
await runtime.close()
