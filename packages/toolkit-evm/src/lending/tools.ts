import { defineTool, type Tool } from '@capstan/core'
import { z } from 'zod'
import { amountInput, amountOrAllInput, ownAccountInput, tokenInput } from '../asset/inputs.ts'
import type { Networks } from '../network/context.ts'
import { defineTransaction, type Sends } from '../wallet/define-transaction.ts'
import type { Operation } from './actions.ts'
import type { LendArgs, Lent } from './lent.ts'
import type { LendingPosition, Markets } from './reads.ts'
import { checkLending, vaultsOf } from './settings.ts'

/** The lending tools that only read. */
export type LendingReadTools = {
  getMarkets: Tool<{ token?: string; chain?: string }, Markets>
  getPosition: Tool<{ address?: string; chain?: string }, LendingPosition>
}

/** The lending tools that a wallet adds. */
export type LendingWalletTools = Record<'supply' | 'withdraw', Sends<LendArgs, Lent>> &
  Record<'borrow' | 'repay', Sends<Omit<LendArgs, 'vault'>, Lent>>

/** Describes the reads. Their code loads when one is first called. */
export function lendingReadTools(networks: Networks): LendingReadTools {
  checkLending(networks)
  const chain = networks.chainInput
  return {
    getMarkets: defineTool({
      name: 'lend_get_markets',
      description: "Interest rates for lending and borrowing in Aave's markets, and the listed vaults.",
      input: z.object({ token: tokenInput.optional(), chain }),
      readOnly: true,
      async execute(args, { signal }) {
        const { getMarkets } = await import('./reads.ts')
        return networks.use(args.chain, signal, (connection) => getMarkets(connection, args))
      },
    }),
    getPosition: defineTool({
      name: 'lend_get_position',
      description:
        'Loans on Aave and deposits in vaults: collateral, debt and the health factor, which is liquidated under 1.',
      input: z.object({ address: ownAccountInput(), chain }),
      readOnly: true,
      async execute(args, { signal, user }) {
        const { getPosition } = await import('./reads.ts')
        return networks.use(args.chain, signal, (connection) => getPosition(connection, args, user))
      },
    }),
  }
}

/** Describes the actions. */
export function lendingWalletTools(networks: Networks): LendingWalletTools {
  const vaults = vaultsOf(networks)
  const onAave = z.object({ token: tokenInput, amount: amountOrAllInput, chain: networks.chainInput })
  const vault = z
    .enum(vaults.map(({ name }) => name))
    .optional()
    .describe('Leave out for Aave.')
  const anywhere =
    vaults.length === 0
      ? onAave
      : onAave.extend({ vault }).transform((args) => ({
          ...args,
          chain: args.chain ?? vaults.find(({ name }) => name === args.vault)?.chain,
        }))

  function action(
    operation: Operation,
    input: z.ZodType<LendArgs, LendArgs>,
    description: string,
  ): Sends<LendArgs, Lent> {
    const load = async () => (await import('./actions.ts')).lend(operation)
    return defineTransaction(networks, { name: `lend_${operation}`, description, input, load })
  }

  return {
    supply: action(
      'supply',
      anywhere,
      'Deposits a token in Aave or a listed vault, to earn interest or as collateral.',
    ),
    withdraw: action('withdraw', anywhere, 'Withdraws a deposit from Aave or a listed vault.'),
    borrow: action(
      'borrow',
      onAave.extend({ amount: amountInput }),
      'Borrows a token from Aave against collateral. A person must approve it.',
    ),
    repay: action('repay', onAave, 'Repays a loan from Aave. "all" includes the interest.'),
  }
}
