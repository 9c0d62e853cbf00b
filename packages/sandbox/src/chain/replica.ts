import { randomUUID } from 'node:crypto'
import { type Anvil, type Reply, resultOf } from './anvil.ts'
import { extras, extrasFor } from './extras/extras.ts'
import type { Change, History } from './history.ts'

const CHANGES = /^(eth_send|evm_|(anvil|hardhat)_(?!get|nodeInfo|metadata|dumpState))/
const INSTALL = 'sandbox_install'
const MAX_IDLE_SECONDS = 300
const now = (): number => Math.floor(Date.now() / 1000)

/**
 * Answers requests from an anvil that follows a history. A change is first appended and then applied in the history's
 * order, with its recorded time, so nothing that was acknowledged is lost and all processes mine the same blocks.
 */
export function createReplica(anvil: Anvil, history: History): (method: string, params: unknown[]) => Promise<Reply> {
  let queue: Promise<unknown> = Promise.resolve()
  let automine = true
  let lastChange = 0
  const installed = new Set<string>()

  async function mine(time: number): Promise<Reply> {
    const head = resultOf(await anvil.send('eth_getBlockByNumber', ['latest', false])) as { timestamp: string }
    return anvil.send('evm_mine', [Math.max(time, Number(head.timestamp))])
  }

  async function install(name: string, time: number): Promise<Reply> {
    const call = async (method: string, ...params: unknown[]) => resultOf(await anvil.send(method, params))
    // Two processes may each have asked for it.
    if (!installed.has(name)) await extras[name]?.install({ call, mine: () => mine(time) })
    installed.add(name)
    return { result: null }
  }

  async function apply({ method, params, time }: Change): Promise<Reply> {
    if (method === INSTALL) return install(String(params[0]), time)
    lastChange = time
    if (method === 'evm_mine' && params.length === 0) return mine(time)
    if (method.endsWith('_setAutomine')) {
      automine = params[0] === true
      if (automine) await mine(time)
      return { result: null }
    }
    // Mining here, rather than by anvil's own miner, makes the block exist before the reply does.
    const reply = await anvil.send(method.replace(/^(eth_send.*)Sync$/, '$1'), params)
    if (!automine || reply.error || !method.startsWith('eth_send')) return reply
    await mine(time)
    return method.endsWith('Sync') ? anvil.send('eth_getTransactionReceipt', [reply.result]) : reply
  }

  async function catchUp(ownId?: string): Promise<Reply> {
    let own: Reply = { error: { code: -32603, message: 'The state file of the sandbox chain was cut short.' } }
    for (const change of history.takeNew()) {
      const reply = await apply(change)
      if (change.id === ownId) own = reply
    }
    return own
  }

  function record(method: string, params: unknown[]): Promise<Reply> {
    const id = randomUUID()
    history.append({ id, time: now(), method, params })
    return catchUp(id)
  }

  async function answer(method: string, params: unknown[]): Promise<Reply> {
    await catchUp()
    // An empty block keeps the chain's clock, and so the feeds, near the real one.
    if (automine && now() - lastChange > MAX_IDLE_SECONDS) await record('evm_mine', [])
    for (const name of extrasFor(method, params)) if (!installed.has(name)) await record(INSTALL, [name])
    return CHANGES.test(method) ? record(method, params) : anvil.send(method, params)
  }

  return (method, params) => {
    const reply = queue.then(() => answer(method, params))
    queue = reply.catch(() => {})
    return reply
  }
}
