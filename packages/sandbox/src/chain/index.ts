export { type LazyChain, lazyChain } from './lazy-chain.ts'
export type { ChainFault } from './rpc-server.ts'
export { type ChainOptions, type SandboxChain, startChain } from './start-chain.ts'
export type { ChainToolkitOptions } from './toolkit-options.ts'
