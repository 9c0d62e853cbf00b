import { CapstanError } from '@capstan/core'
import type { Exchange } from 'ccxt'

function hostsOf(exchange: Exchange, urls: unknown): string[] {
  if (typeof urls !== 'string') return Object.values(urls ?? {}).flatMap((each) => hostsOf(exchange, each))
  const url = exchange.implodeHostname(urls)
  return URL.canParse(url) ? [new URL(url).hostname] : []
}

// An exchange has more hosts than ccxt lists, such as api1.binance.com and eea.okx.com.
const domainOf = (host: string): string => host.split('.').slice(-2).join('.')

/** Whether ccxt itself has been switched to the exchange's test venue. */
function inTestMode({ id, isSandboxModeEnabled, urls, options }: Exchange): boolean {
  // The option `enableDemoTrading` alone moves no address. ccxt's method of that name does, and keeps the real ones.
  return Boolean(isSandboxModeEnabled || 'apiBackupDemoTrading' in urls || (id === 'bitget' && options.sandboxMode))
}

/** Makes the check of whether an instance's money is simulated. It throws if that is `claimed` of a real address. */
export function simulationCheck(name: string, exchange: Exchange, claimed: boolean | undefined): () => boolean {
  if (!claimed) return () => inTestMode(exchange)
  const { api, test, demo, demotrading } = exchange.describe().urls
  const real = hostsOf(exchange, api)
  const domains = new Set(real.map(domainOf))
  const trial = hostsOf(exchange, [test, demo, demotrading]).filter((host) => !real.includes(host))
  return () => {
    if (inTestMode(exchange)) return true
    const host = hostsOf(exchange, exchange.urls.api).find(
      (each) => domains.has(domainOf(each)) && !trial.includes(each),
    )
    if (!host) return true
    throw new CapstanError('INVALID_OPTION', `exchanges.${name}.sandbox is set, but ${host} is the real exchange.`, {
      hint: "Give a test venue's address, call setSandboxMode(true) on the client, or leave sandbox out.",
    })
  }
}
