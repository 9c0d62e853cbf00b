import { CapstanError, defineTool } from '@capstan/core'
import { z } from 'zod'
import { addressArgument, CHAINS, chainArgument } from '../chain.ts'
import { timeField, toDecimal } from '../reply-fields.ts'
import type { Okx } from './client.ts'

/** The tool `intel_get_token_price`. */
export function getTokenPrice(okx: Okx) {
  const row = z.object({ price: z.unknown().transform(toDecimal), time: timeField() })
  return defineTool({
    name: 'intel_get_token_price',
    description:
      'The USD price of any on-chain token by its contract address, from OKX DEX. For tokens that no exchange lists.',
    input: z.object({ token: addressArgument("The token's contract address."), chain: chainArgument() }),
    readOnly: true,
    async execute({ token, chain }, { signal }) {
      const body = [{ chainIndex: String(CHAINS[chain].id), tokenContractAddress: token }]
      const [found] = await okx('price', { body, row, signal })
      if (found?.price === undefined || found.price === '0') {
        throw new CapstanError('NO_PRICE', `OKX DEX has no price for ${token} on ${chain}.`, {
          hint: 'Check the address and the chain.',
        })
      }
      return { token, chain, price: found.price, quote: 'USD', time: found.time, source: 'OKX DEX' }
    },
  })
}
