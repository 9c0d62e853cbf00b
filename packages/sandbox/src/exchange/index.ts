export type { Fault } from './faults.ts'
export type { SandboxRequest } from './serve.ts'
export {
  type ExchangeOptions,
  type SandboxExchange,
  type SandboxExchangeConfig,
  startExchange,
} from './start-exchange.ts'
export type { SandboxOrder } from './state.ts'
