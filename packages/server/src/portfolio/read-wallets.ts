import { decimal } from '@capstan/core'
import type { Account } from '../openapi/portfolio-shapes.ts'
import { canRead, isCounted, type Reader, read } from './reader.ts'

interface Holdings {
  chain?: string
  simulated?: boolean
  holdings: { symbol: string; amount: string; usd?: string; chain?: string; simulated?: boolean }[]
  problems?: { chain: string; message: string }[]
  partial?: string
}

/** A toolkit has a wallet when it has the tool that sends from one. */
const WALLETS = [
  { name: 'EVM wallet', reads: 'evm_get_portfolio', sends: 'evm_transfer' },
  { name: 'Solana wallet', reads: 'sol_get_portfolio', sends: 'sol_transfer' },
]

/** What the user's wallets hold. */
export function readWallets(reader: Reader): Promise<Account[]> {
  const present = WALLETS.filter(({ reads, sends }) => canRead(reader, reads) && reader.runtime.tools.get(sends))
  return Promise.all(present.map(({ name, reads }) => readWallet(reader, name, reads)))
}

async function readWallet(reader: Reader, name: string, tool: string): Promise<Account> {
  const { output, error } = await read<Holdings>(reader, tool)
  // No wallet holds paper money.
  const mayCount = reader.mode !== 'paper'
  if (error) return { name, kind: 'wallet', counted: mayCount, holdings: [], problem: error.message, failed: true }
  const { simulated, holdings, problems = [], partial } = output
  const summed = holdings.filter((holding) => simulated || !holding.simulated)
  const notes = [...problems.map(({ chain, message }) => `${chain}: ${message}`), partial]
  return {
    name,
    kind: 'wallet',
    counted: mayCount && isCounted(reader, simulated),
    totalUsd: `${summed.reduce((total, { usd = '0' }) => total.plus(usd), decimal(0))}`,
    holdings: holdings.map(({ symbol, amount, usd, chain = output.chain ?? name }) => ({
      venue: chain,
      asset: symbol,
      amount,
      valueUsd: usd,
    })),
    problem: notes.filter(Boolean).join(' ') || undefined,
    ...(problems.length > 0 && { failed: true }),
  }
}
