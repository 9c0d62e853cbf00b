import { CapstanError, type Runtime } from '@capstan/core'
import type { Session } from '../session/session.ts'
import { examine, type Finding } from './finding.ts'

/** Sends one small request to each exchange and chain. */
export async function checkVenues(session: Session): Promise<Finding[]> {
  const { settings, runtime } = session
  const exchanges = settings.mode === 'sandbox' ? ['sandbox'] : Object.keys(settings.config.exchanges ?? {})
  const gas = runtime.tools.get('evm_get_gas')?.inputSchema as { properties?: { chain?: { enum?: string[] } } }
  const chains = gas?.properties?.chain?.enum ?? []
  return Promise.all([
    ...(exchanges.length > 0 ? exchanges : [undefined]).map((exchange) => checkExchange(session, exchange)),
    ...chains.map((chain) => checkChain(runtime, chain)),
  ])
}

function checkExchange({ runtime, settings }: Session, exchange: string | undefined): Promise<Finding> {
  return examine(exchange ? `exchange ${exchange}` : 'exchanges', async () => {
    const found = await read(runtime, 'cex_get_price', { symbol: 'BTC', exchange })
    const price = `${found.symbol} is ${found.price} on ${found.exchange}`
    if (settings.mode !== 'live' || !exchange) return price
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
