export type { Build, BuildInstruction } from './jupiter-api.ts'
export { type LazySolana, lazySolana, startSolana } from './lazy-solana.ts'
export type { SandboxSolana, SolanaOptions } from './start-solana.ts'
export type { SolanaToolkitOptions } from './toolkit-options.ts'
