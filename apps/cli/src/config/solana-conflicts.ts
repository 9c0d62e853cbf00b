import { CapstanError } from '@capstan/core'
import { solanaToolkit } from '@capstan/toolkit-solana'
import type { Config } from './schema.ts'

/** The Solana settings that cannot be obeyed. */
export function* solanaConflictsIn({
  solana = {},
  chains = {},
}: Config): Generator<{ path: string[]; problem: string }> {
  if (Object.hasOwn(chains, 'solana')) {
    yield { path: ['chains', 'solana'], problem: 'chains are EVM chains. Solana has a section of its own, "solana:".' }
  }
  if (solana.keyFile && solana.privateKey) {
    yield { path: ['solana', 'privateKey'], problem: 'keyFile is set too, and there is one wallet. Keep one.' }
  }
  for (const key of ['contacts', 'tokens', 'feeds'] as const) {
    try {
      solanaToolkit({ ...(key === 'feeds' && { tokens: solana.tokens }), [key]: solana[key] })
    } catch (error) {
      if (!(error instanceof CapstanError)) throw error
      yield { path: ['solana', key], problem: error.message }
    }
  }
}
