// A process that pays alice 1 SOL and kills itself part-way: payer.ts '{ options, store, killAt }'.
import { createRuntime } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { createKeyPairSignerFromBytes, getBase58Encoder } from '@solana/kit'
import { solanaToolkit } from '../src/index.ts'

const { options, store, killAt } = JSON.parse(process.argv[2])
const reach = (point) => point === killAt && process.kill(process.pid, 'SIGKILL')

const signer = await createKeyPairSignerFromBytes(getBase58Encoder().encode(options.wallet))
const wallet = {
  address: signer.address,
  async signTransactions(transactions) {
    reach('before signing')
    const signatures = await signer.signTransactions(transactions)
    reach('after signing')
    return signatures
  },
}

const send = globalThis.fetch
globalThis.fetch = async (url, init) => {
  const asks = (method) => init.body?.includes(`"${method}"`)
  if (asks('sendTransaction')) reach('after the commit')
  const response = await send(url, init)
  if (asks('sendTransaction')) reach('after sending')
  if (asks('getTransaction')) reach('after landing')
  return response
}

const solana = solanaToolkit({ ...options, wallet })
const runtime = createRuntime({ tools: [solana], store: sqliteStore(store), policy: () => ({ verdict: 'allow' }) })
await runtime.call(solana.transfer, { to: 'alice', amount: '1' }, { id: 'rent' })
