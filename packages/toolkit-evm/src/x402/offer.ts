import { CapstanError, inertText } from '@capstan/core'
import type { Address } from 'viem'
import { z } from 'zod'
import { sameAddress } from '../asset/address.ts'
import type { Networks } from '../network/context.ts'
import type { Network } from '../network/network.ts'
import type { Exchange } from './http.ts'
import type { Price } from './plan.ts'

/** One way to pay that a server accepts, and that we can use. */
export interface Offer extends Pick<Price, 'header' | 'envelope'> {
  network: Network
  token: Address
  units: bigint
  payTo: string
  timeoutSeconds: number
}

const units = z.string().regex(/^\d{1,40}$/)
const terms = z.object({
  scheme: z.literal('exact'),
  network: z.string(),
  asset: z.string(),
  payTo: z.string(),
  amount: units.optional(),
  maxAmountRequired: units.optional(),
  maxTimeoutSeconds: z.number().positive(),
  extra: z.object({ assetTransferMethod: z.literal('eip3009').optional() }).nullish(),
})
const required = z.object({
  x402Version: z.literal([1, 2]),
  resource: z.unknown().optional(),
  accepts: z.array(z.unknown()).max(100),
})

/** The offers of a 402 that are for an exact amount of a configured chain's listed USDC, cheapest first. */
export function readOffers(networks: Networks, { answer, headers }: Exchange): Offer[] {
  const { x402Version, resource, accepts = [] } = required.safeParse(fromHeader(headers) ?? answer.body).data ?? {}
  const offers = accepts.flatMap((accepted): Offer[] => {
    const { data } = terms.safeParse(accepted)
    const amount = x402Version === 1 ? data?.maxAmountRequired : data?.amount
    // Version 1 calls a chain by its name.
    const network = networks.all.find(({ id, name }) => data?.network === (x402Version === 1 ? name : `eip155:${id}`))
    const token = network?.tokens.get('USDC')?.address
    if (!data || !amount || !network || !token || !sameAddress(token, data.asset)) return []
    const reply =
      x402Version === 1
        ? { header: 'x-payment', envelope: { x402Version, scheme: data.scheme, network: data.network } }
        : { header: 'payment-signature', envelope: { x402Version, resource, accepted } }
    return [
      { network, token, units: BigInt(amount), payTo: data.payTo, timeoutSeconds: data.maxTimeoutSeconds, ...reply },
    ]
  })
  if (offers.length > 0) return offers.sort((a, b) => Number(a.units - b.units))
  const named = accepts.map((accepted) => inertText(String(Object(accepted).network), 30)).slice(0, 5)
  throw new CapstanError(
    'UNSUPPORTED_PAYMENT',
    `The server wants payment in no way that this wallet has (it names: ${named.join(', ') || 'none'}).`,
    {
      hint: "Only x402's exact scheme is paid, in the listed USDC of a configured chain.",
    },
  )
}

function fromHeader(headers: Headers): unknown {
  try {
    return JSON.parse(Buffer.from(headers.get('payment-required') ?? '', 'base64').toString())
  } catch {
    return undefined
  }
}
