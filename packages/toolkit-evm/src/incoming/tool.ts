import { defineWait, type Tool } from '@capstan/core'
import { z } from 'zod'
import { accountInput, amountInput, ownAccountInput, tokenInput } from '../asset/inputs.ts'
import type { Networks } from '../network/context.ts'
import type { Arrival, WaitArgs } from './arrival.ts'

/** The tool that waits for a payment. */
export type IncomingTools = { waitForTransfer: Tool<WaitArgs, Arrival> }

/** Describes the wait. Its code loads when it is first called. */
export function incomingTools(networks: Networks): IncomingTools {
  const waitForTransfer = defineWait({
    name: 'evm_wait_for_transfer',
    description:
      'Waits until a new incoming payment of a token or the native coin is confirmed. Each is reported once.',
    input: z.object({
      token: tokenInput.optional(),
      minAmount: amountInput.optional(),
      from: accountInput().optional(),
      to: ownAccountInput(),
      fromBlock: z.number().int().min(0).optional().describe('Count payments since this block. Default: from now.'),
      timeoutMs: z.number().int().min(0).optional().describe('Default: no limit.'),
      chain: networks.chainInput,
    }),
    async check(args, ctx) {
      const { look } = await import('./look.ts')
      return networks.use(args.chain, ctx.signal, (connection) => look(connection, args, ctx))
    },
  })
  return { waitForTransfer }
}
