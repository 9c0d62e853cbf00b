import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { addressArgument, CHAINS, chainArgument, limitArgument } from '../chain.ts'
import { decimalField, labelField, timeField, UNTRUSTED } from '../reply-fields.ts'
import type { Bitquery } from './client.ts'

const query = `query ($network: evm_network!, $dataset: dataset_arg_enum!, $address: String!, $since: DateTime!, $limit: Int!) {
  EVM(network: $network, dataset: $dataset) {
    rows: DEXTrades(
      where: { Transaction: { From: { is: $address } }, Block: { Time: { since: $since } } }
      orderBy: { descending: Block_Time }
      limit: { count: $limit }
    ) {
      Block { Time }
      Transaction { Hash }
      Trade {
        Dex { ProtocolName }
        Buy { Amount Currency { Symbol SmartContract } }
        Sell { Amount Currency { Symbol SmartContract } }
      }
    }
  }
}`
const DAY_MS = 86_400_000

/** The tool `intel_get_wallet_trades`. */
export function getWalletTrades(bitquery: Bitquery) {
  const side = z
    .object({ Amount: decimalField(), Currency: z.object({ Symbol: labelField(20), SmartContract: labelField(42) }) })
    .transform(({ Amount, Currency }) => ({ amount: Amount, symbol: Currency.Symbol, token: Currency.SmartContract }))
  const row = z.object({
    Block: z.object({ Time: timeField() }),
    Transaction: z.object({ Hash: labelField(66) }),
    Trade: z.object({ Dex: z.object({ ProtocolName: labelField() }), Buy: side, Sell: side }),
  })
  return defineTool({
    name: 'intel_get_wallet_trades',
    description:
      "A wallet's recent DEX trades, newest first, from Bitquery. A swap through several pools has a row for each.",
    input: z.object({
      address: addressArgument('The wallet.'),
      chain: chainArgument(),
      days: limitArgument(365, 30).describe('How far back to look.'),
      limit: limitArgument(100, 20),
    }),
    readOnly: true,
    async execute({ address, chain, days, limit }, { signal }) {
      const since = new Date(Date.now() - days * DAY_MS).toISOString()
      const { rows, ...source } = await bitquery({
        query,
        variables: { network: CHAINS[chain].network, address, since, limit },
        row,
        signal,
      })
      const trades = rows.slice(0, limit).map(({ Block, Transaction, Trade }) => ({
        time: Block.Time,
        hash: Transaction.Hash,
        dex: Trade.Dex.ProtocolName,
        // Bitquery names the sides from the pool's point of view.
        sold: Trade.Buy,
        bought: Trade.Sell,
      }))
      return { address, chain, since, trades, ...source, note: UNTRUSTED }
    },
  })
}
