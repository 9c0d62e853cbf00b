import { CapstanError, type Runtime } from '@capstan/core'
import { checkExchanges } from '@capstan/toolkit-cex'
import { checkChains } from '@capstan/toolkit-evm'
import type { Session } from '../session/session.ts'
import { configuredChains } from '../toolbox/chain-tools.ts'
import { exchangeOptions } from '../toolbox/exchange-tools.ts'
import { examine, type Finding } from './finding.ts'

/** Sends one small request to each exchange and chain. With `live`, it tries their clocks, keys, accounts and RPCs. */
export async function checkVenues(session: Session, live: boolean): Promise<Finding[]> {
  const { settings, runtime } = session
  const isSandbox = settings.mode === 'sandbox'
  const names = isSandbox ? ['sandbox'] : Object.keys(settings.config.exchanges ?? {})
  const exchanges = names.length > 0 ? names : [undefined]
  if (live && !isSandbox) {
    const found = await Promise.all([
      ...exchanges.map((exchange) => checkExchange(runtime, exchange, false)),
      checkExchanges(exchangeOptions(settings)),
      checkChains({ chains: configuredChains(settings) }),
    ])
    return found.flat()
  }
  const gas = runtime.tools.get('evm_get_gas')?.inputSchema as { properties?: { chain?: { enum?: string[] } } }
  const chains = gas?.properties?.chain?.enum ?? []
  return Promise.all([
    ...exchanges.map((exchange) => checkExchange(runtime, exchange, settings.mode === 'live')),
    ...chains.map((chain) => checkChain(runtime, chain)),
  ])
}

function checkExchange(runtime: Runtime, exchange: string | undefined, withKey: boolean): Promise<Finding> {
  return examine(exchange ? `exchange ${exchange}` : 'exchanges', async () => {
    const found = await read(runtime, 'cex_get_price', { symbol: 'BTC', exchange })
    const price = `${found.symbol} is ${found.price} on ${found.exchange}`
    if (!withKey || !exchange) return price
    await read(runtime, 'cex_get_balances', { exchange })
    return `${price}, and the key is accepted`
  })
}

function checkChain(runtime: Runtime, chain: string): Promise<Finding> {
  return examine(`chain ${chain}`, async () => {
    const { gasPriceGwei } = await read(runtime, 'evm_get_gas', { chain })
    return `gas costs ${gasPriceGwei} gwei`
  })
}

async function read(runtime: Runtime, tool: string, args: object): Promise<Record<string, string>> {
  const result = await runtime.call(tool, args)
  if (result.status === 'ok') return result.output as Record<string, string>
  const { code, message } =
    result.status === 'error' ? result.error : { code: 'UNEXPECTED', message: `The call is ${result.status}.` }
  throw new CapstanError(code, message)
}
