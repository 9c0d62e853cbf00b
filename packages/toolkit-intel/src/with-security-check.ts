import { CapstanError, checkOptions, type Decision, type Policy, type PolicyInput, toErrorInfo } from '@capstan/core'
import { CHAINS, isAddress } from './chain.ts'
import { assessAddress } from './goplus/address-security.ts'
import { createGoPlus, type GoPlusOptions } from './goplus/client.ts'
import type { Risk } from './goplus/risk.ts'
import { assessToken } from './goplus/token-security.ts'

/** Options of {@link withSecurityCheck}. */
export interface SecurityCheckOptions {
  /** An action on a sandbox chain is unknown, with no request, unless `baseUrl` is set. */
  goplus?: GoPlusOptions
  /** Addresses of tokens and recipients that are not checked. */
  trusted?: readonly string[]
  /** What to do when GoPlus cannot be reached or has not checked everything. Default `ask`. */
  onUnknown?: 'ask' | 'deny'
}

type Finding = { risk: Risk; detail: string }
type Subject = { kind: 'token' | 'recipient'; chainId: number; address: string }

const CACHE_MS = 60_000
const TIMEOUT_MS = 8000

/**
 * Adds GoPlus to a policy: an on-chain action is denied when its recipient, or a token that it buys, is flagged as
 * dangerous, and waits for a person when there is a warning or no full answer. It never allows what `policy` would not.
 * A token on GoPlus's trust list passes unless it is dangerous. GoPlus has 8 seconds to answer, and a finding is kept
 * for a minute. An action of your own is checked when its plan has a numeric `chainId`, or its venue is a chain of
 * `intelToolkit`. Its tokens are the addresses in `plan.tokens`, and count when it declares something to `receive`.
 *
 * @example
 * createRuntime({ policy: withSecurityCheck(spendPolicy({ maxPerDayUsd: '500' }), { onUnknown: 'deny' }) })
 */
export function withSecurityCheck(policy: Policy, options: SecurityCheckOptions = {}): Policy {
  checkSettings(options)
  const goplus = createGoPlus(options.goplus)
  const trusted = new Set(options.trusted?.map((address) => address.toLowerCase()))
  // A policy is asked several times about one action, and one of those times the ledger is waiting.
  const recent = new Map<string, { until: number; finding: Promise<Finding> }>()

  async function assess({ kind, chainId, address }: Subject): Promise<Finding> {
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    if (kind === 'recipient') {
      const { risk, dangers } = await assessAddress(goplus, chainId, address, signal)
      return { risk, detail: dangers.join('; ') || 'its report is incomplete' }
    }
    const { risk, dangers, warnings, onTrustList } = await assessToken(goplus, chainId, address, signal)
    if (risk === 'danger') return { risk, detail: dangers.join('; ') }
    const gaps = risk === 'unknown' ? ['its report is incomplete'] : []
    return { risk: onTrustList ? 'low' : risk, detail: [...gaps, ...warnings].join('; ') }
  }

  function find(subject: Subject): Promise<Finding> {
    for (const [key, { until }] of recent) if (until <= Date.now()) recent.delete(key)
    const key = JSON.stringify(subject)
    const entry = recent.get(key) ?? { until: Date.now() + CACHE_MS, finding: assess(subject) }
    recent.set(key, entry)
    return entry.finding.catch((error) => {
      recent.delete(key)
      return { risk: 'unknown', detail: toErrorInfo(error).message.replace(/\.$/, '') }
    })
  }

  async function check(input: PolicyInput): Promise<Decision> {
    const decision = await policy(input)
    // The runtime denies a malformed decision, so that must not become a question either.
    if (decision.verdict !== 'allow' && decision.verdict !== 'ask') return decision
    const simulated = input.action.scope.mode === 'sandbox' && !options.goplus?.baseUrl
    const exposed = subjectsOf(input.action)
    const subjects = exposed.filter(({ address }) => !trusted.has(address))
    const findings = await Promise.all(
      subjects.map(async (subject) => {
        const { risk, detail } = simulated
          ? { risk: 'unknown', detail: 'it does not cover a sandbox chain' }
          : await find(subject)
        const verb = risk === 'unknown' ? 'could not clear' : 'flags'
        return { risk, reason: `GoPlus ${verb} the ${subject.kind} ${subject.address}: ${detail}.` }
      }),
    )
    if (input.action.scope.venue === 'solana' && input.action.purpose?.kind !== 'exit') {
      findings.push({ risk: 'unknown', reason: 'The security check does not cover Solana.' })
    }
    const reasons = (...risks: string[]) =>
      findings
        .filter(({ risk }) => risks.includes(risk))
        .map(({ reason }) => reason)
        .join(' ')
    if (reasons('danger')) return { verdict: 'deny', code: 'SECURITY_RISK', reason: reasons('danger') }
    if (options.onUnknown === 'deny' && reasons('unknown'))
      return { verdict: 'deny', code: 'SECURITY_UNKNOWN', reason: reasons('unknown') }
    const doubts = reasons('caution', 'unknown')
    const checked = exposed.some(({ kind }) => kind === 'token') || decision.checked
    if (!doubts) return { ...decision, checked }
    const earlier = (decision.verdict === 'ask' && decision.reason) || ''
    return { verdict: 'ask', reason: `${earlier} ${doubts}`.trim(), checked }
  }

  return Object.assign(check, policy, { budgets: policy.budgets?.bind(policy) })
}

function checkSettings(options: SecurityCheckOptions): void {
  checkOptions(options, ['goplus', 'trusted', 'onUnknown'], { of: 'withSecurityCheck' })
  const { onUnknown = 'ask', trusted = [] } = options
  if (onUnknown !== 'ask' && onUnknown !== 'deny') {
    throw new CapstanError('INVALID_OPTION', 'onUnknown must be "ask" or "deny".')
  }
  if (!Array.isArray(trusted) || !trusted.every(isAddress)) {
    throw new CapstanError('INVALID_OPTION', 'trusted must be a list of addresses, each 0x and 40 hex digits.')
  }
}

/** What an action exposes its owner to. Only tokens that arrive count: a bad one can be sold, sent away or revoked. */
function subjectsOf({ plan, scope, recipient, receive, remedy, purpose }: PolicyInput['action']): Subject[] {
  const details: { chainId?: unknown; tokens?: unknown; outflow?: unknown[] } = Object(plan)
  const chainId = details.chainId ?? Object.entries(CHAINS).find(([name]) => name === scope.venue)?.[1].id
  if (typeof chainId !== 'number' || remedy) return []
  const subjects = (kind: Subject['kind'], addresses: unknown[]) =>
    addresses.filter(isAddress).map((address) => ({ kind, chainId, address: address.toLowerCase() }))
  const sold = purpose && 'gives' in purpose ? purpose.gives.address?.toLowerCase() : undefined
  // An exit is into a listed dollar token, and a withdrawal pays nothing. Barring either would trap the money.
  const isBuying = receive?.length && purpose?.kind !== 'exit' && details.outflow?.length !== 0
  const tokens = subjects('token', isBuying ? [details.tokens].flat() : [])
  return [...subjects('recipient', [recipient]), ...tokens.filter(({ address }) => address !== sold)]
}
