export * from './chain/index.ts'
export * from './exchange/index.ts'
export * from './solana/index.ts'
