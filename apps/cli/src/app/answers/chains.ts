import { CapstanError, ToolError } from '@capstan/core'
import { dollars, figure, moment, rounded } from '../../render/figures.ts'
import { safeLine } from '../../terminal/safe-text.ts'
import { isBase58 } from '../reading/reading.ts'
import { type Answers, type Desk, type Result, titled } from './desk.ts'
import { noAccount } from './holdings.ts'

type Transaction = Result<'evm_get_transaction'> | Result<'sol_get_transaction'>

/** A hash does not say which chain it is from, so with none named each is asked in turn. */
async function findTransaction(hash: string, named: string | undefined, { call, chains }: Desk): Promise<Transaction> {
  if (isBase58(hash)) return call('sol_get_transaction', { hash })
  const asked = named ? [named] : chains
  const failures: ToolError[] = []
  for (const chain of asked) {
    try {
      return await call('evm_get_transaction', { hash, chain })
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
      if (error.code !== 'TRANSACTION_NOT_FOUND') failures.push(error)
    }
  }
  // A chain that could not be read may be the one that has it.
  if (failures[0]) throw failures[0]
  throw new CapstanError('TRANSACTION_NOT_FOUND', `There is no transaction with that hash on ${asked.join(', ')}.`, {
    hint: 'It may be on another chain, or have been dropped or replaced.',
  })
}

function movesOf(sent: Transaction): string[] {
  const native = 'value' in sent && Number(sent.value) > 0 && sent.status !== 'reverted'
  const moves = [...(native ? [{ ...sent, amount: sent.value }] : []), ...sent.transfers]
  return moves.map((move) => {
    const amount =
      'amount' in move ? `${figure(move.amount)} ${move.symbol}` : `${move.rawAmount} units of ${move.token}`
    return `  ${safeLine(`${amount} from ${move.from} to ${move.to ?? 'a new contract'}`)}`
  })
}

export const chains: Answers<'gas' | 'block' | 'transaction' | 'name' | 'token' | 'wallet' | 'rates' | 'loans'> = {
  async gas({ chain }, { call }) {
    const { gasPriceGwei, transferCost, ...read } = await call('evm_get_gas', { chain })
    const transfer = transferCost
      ? `, so a plain transfer costs ${rounded(transferCost.amount)} ${transferCost.symbol}`
      : ''
    return `Gas on ${read.chain} costs ${rounded(gasPriceGwei)} gwei${transfer}.`
  },

  async block({ chain, number }, { call }) {
    const read = await call('evm_get_block', { chain, block: number === undefined ? undefined : Number(number) })
    const name =
      number === undefined
        ? `The latest block on ${read.chain} is ${figure(read.number)}. It`
        : `Block ${figure(read.number)} on ${read.chain}`
    return `${name} was made at ${moment(read.time)}, with ${figure(read.transactions)} transaction${read.transactions === 1 ? '' : 's'}.`
  },

  async transaction({ hash, chain }, desk) {
    const sent = await findTransaction(hash, chain, desk)
    const fee = typeof sent.fee === 'string' ? 'symbol' in sent && { amount: sent.fee, symbol: sent.symbol } : sent.fee
    const reason = 'value' in sent ? sent.revertReason : sent.error
    const more = 'value' in sent && sent.moreTransfers
    return [
      `Transaction ${sent.hash} on ${sent.chain} ${/^(confirmed|pending)$/.test(sent.status) ? 'is' : 'has'} ${sent.status}${sent.time ? ` (${moment(sent.time)})` : ''}.`,
      reason && `The reason: ${safeLine(reason, 300)}`,
      `It was sent by ${sent.from}${fee ? `, for a fee of ${rounded(fee.amount)} ${fee.symbol}` : ''}.`,
      ...movesOf(sent),
      more && `  and ${more} more transfers`,
    ]
      .filter(Boolean)
      .join('\n')
  },

  async name({ owner, chain }, { call }) {
    if (!owner.startsWith('0x')) {
      const { name, address } = await call('evm_resolve_name', { name: owner, chain })
      return `${name} is ${address}.`
    }
    const { name, address } = await call('evm_lookup_address', { address: owner, chain })
    return name ? `${address} is ${safeLine(name, 100)}.` : `${address} has no ENS name.`
  },

  async token({ token, chain }, { call }) {
    const isOnSolana = chain === 'solana' || isBase58(token)
    const read = await (isOnSolana ? call('sol_get_token', { token }) : call('evm_get_token', { token, chain }))
    const address = ('program' in read ? read.token : read.address) ?? 'the native coin'
    const supply = read.totalSupply ? ` and a total supply of ${figure(read.totalSupply)}` : ''
    const caution = read.listed ? '' : ' It is not a listed token, and anyone can give a token any name.'
    return `${safeLine(read.symbol, 44)} on ${read.chain} is ${address}, with ${read.decimals} decimals${supply}.${caution}`
  },

  async wallet({ chain }, { call, accounts }) {
    const evm = accounts.evm && chain !== 'solana' && (await call('evm_get_balance', { chain }))
    const solana = accounts.solana && (chain ?? 'solana') === 'solana' && (await call('sol_get_balance', {}))
    if (!evm && !solana) throw noAccount('wallet')
    const lines = [
      evm && `Your address on EVM chains is ${evm.address}.`,
      solana && `Your address on Solana is ${solana.address}.`,
    ]
    return lines.filter(Boolean).join('\n')
  },

  async rates({ assets, chain }, { call }) {
    const token = assets.length === 1 ? assets[0] : undefined
    const read = await call('lend_get_markets', { token, chain })
    const rows = read.markets.map((market) => [
      market.token,
      `${market.supplyApyPercent}%`,
      `${market.borrowApyPercent}%`,
    ])
    return titled(`Aave's yearly rates on ${read.chain}:`, ['Token', 'Supply', 'Borrow'], rows)
  },

  async loans({ chain }, { call, accounts }) {
    if (!accounts.evm) throw noAccount('wallet')
    const { collateralUsd, debtUsd, healthFactor, ...read } = await call('lend_get_position', { chain })
    const health = healthFactor ? ` Your health factor is ${rounded(healthFactor)}; under 1 you can be liquidated.` : ''
    return `On Aave on ${read.chain} you have ${dollars(collateralUsd)} of collateral and ${dollars(debtUsd)} of debt.${health}`
  },
}
