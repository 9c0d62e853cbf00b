import { type Action, checkOptions, decimal, defineAction, isPlainDecimal } from '@capstan/core'
import { z } from 'zod'
import { invalid, requireAddress, requireDistinct } from '../network/check-options.ts'
import type { Networks } from '../network/context.ts'
import type { PaidHostOptions } from '../network/options.ts'
import type { Committed, FetchArgs, Fetched, FetchPlan } from './plan.ts'

/** The tool that `x402` adds. */
export type X402Tools = { fetch: Action<FetchArgs, Fetched> }

const METHODS = ['POST', 'PUT', 'PATCH', 'DELETE'] as const
const MAX_BODY_CHARS = 100_000

/** Checks the listed hosts, and describes the tool that pays them. */
export function x402Tools(networks: Networks): Partial<X402Tools> {
  const { x402, wallet } = networks.options
  if (x402 === undefined) return {}
  checkOptions(x402, ['hosts'], { of: 'x402' })
  const hosts = Object.entries(x402.hosts ?? {})
  if (hosts.length === 0) throw invalid('x402.hosts lists no host.')
  requireDistinct(x402.hosts, 'x402.hosts')
  for (const [host, options] of hosts) checkHost(host, options ?? {})
  if (wallet === undefined) return {}

  const input = z.object({
    url: z.string().max(4000),
    method: z.enum(['GET', ...METHODS]).optional(),
    body: z.string().max(MAX_BODY_CHARS).optional().describe('JSON, as text.'),
    maxUsd: z.string().max(30).optional().describe("The most to pay, if that is less than the host's cap."),
  })
  const paying = () => import('./pay.ts')
  const fetch = defineAction<typeof input, FetchPlan, Fetched, Committed>({
    name: 'x402_fetch',
    description: `Buys data from a paid HTTP API, paying in USDC by x402. Each call pays again. Hosts: ${hosts.map(([host]) => host).join(', ')}.`,
    input,
    sendWithinMs: 60_000,
    mode: networks.mode,
    prepare: async (args, ctx) => (await import('./prepare.ts')).prepare(networks, args, ctx),
    scope: async (plan, ctx) => (await import('../wallet/wallet.ts')).scopeOf(networks, plan.chain, ctx.user),
    execute: async (plan, ctx) => (await paying()).execute(networks, plan, ctx),
    reconcile: async (plan, ctx) => (await paying()).reconcile(networks, plan, ctx),
  })
  return { fetch }
}

function checkHost(host: string, options: PaidHostOptions): void {
  const of = `x402.hosts.${host}`
  if (URL.parse(`https://${host}`)?.host !== host.toLowerCase() || host.includes('*')) {
    throw invalid(
      `"${host}" in x402.hosts is not a host.`,
      'Write it like "api.example.com", with no scheme, path or wildcard.',
    )
  }
  checkOptions(options, ['maxUsd', 'maxPerDayUsd', 'payTo', 'methods', 'baseUrl'], { of })
  for (const cap of ['maxUsd', 'maxPerDayUsd'] as const) {
    if (isPlainDecimal(options[cap]) && decimal(options[cap]).gt(0)) continue
    throw invalid(`${of}.${cap} must be a positive decimal string.`, 'Write it like "0.10".')
  }
  const { payTo, methods = [] } = options
  if (payTo !== undefined) requireAddress(payTo, `${of}.payTo`)
  if (!Array.isArray(methods) || methods.some((method) => !METHODS.includes(method))) {
    throw invalid(`${of}.methods must be a list of ${METHODS.join(', ')}.`)
  }
}
