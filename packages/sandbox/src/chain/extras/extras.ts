import { addresses } from '../contracts/compiled.ts'
import type { Site } from './site.ts'

interface Extra {
  /** A request that holds one of these, in lower-case hex, needs it. */
  marks: string[]
  install(site: Site): Promise<void>
}

const AUTHORIZATION_STATE = 'e94a0102'
const DOMAIN_SEPARATOR = '3644e515'
const TRANSFER_WITH_AUTHORIZATION = ['e3ee160e', 'cf092995']

/** Contracts that take time to load, and so are installed by the first request that needs them. */
export const extras: Readonly<Record<string, Extra>> = {
  lending: {
    marks: [addresses.aavePool, addresses.vault].map((address) => address.slice(2).toLowerCase()),
    install: async (site) => (await import('./aave.ts')).installLending(site),
  },
  usdc: {
    marks: [AUTHORIZATION_STATE, DOMAIN_SEPARATOR, ...TRANSFER_WITH_AUTHORIZATION],
    install: async (site) => (await import('./usdc.ts')).installUsdc(site),
  },
}

/** The extras that a request needs. */
export function extrasFor(method: string, params: unknown[]): string[] {
  if (!/^eth_(call|simulateV1|estimateGas|sendTransaction|getCode)$/.test(method)) return []
  const text = JSON.stringify(params).toLowerCase()
  return Object.keys(extras).filter((name) => extras[name]?.marks.some((mark) => text.includes(mark)))
}
