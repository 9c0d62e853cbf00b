import { type Policy, spendPolicy } from '@capstan/core'
import type { Settings } from '../config/settings.ts'

const askAlways: Policy = () => ({ verdict: 'ask' })

/** The policy of the configuration. Under `--sandbox` it also denies real money, which a graph file's own tools could reach. */
export async function createPolicy({ config, env, mode }: Settings): Promise<Policy> {
  // One name may have an address on each kind of chain.
  const contacts = [config.contacts, config.solana?.contacts].flatMap((table) => Object.entries(table ?? {}))
  function addressesOf(name: string): string[] {
    const found = contacts.filter(([listed]) => listed.toLowerCase() === name.toLowerCase())
    return found.length > 0 ? found.map(([, address]) => address) : [name]
  }
  const { allowedVenues, allowedRecipients } = config.policy ?? {}
  let policy = askAlways
  if (Object.keys(config.policy ?? {}).length > 0) {
    policy = spendPolicy({
      ...config.policy,
      allowedVenues: allowedVenues && mode === 'sandbox' ? [...allowedVenues, 'sandbox'] : allowedVenues,
      allowedRecipients: allowedRecipients?.flatMap(addressesOf),
    })
  }
  if (mode === 'sandbox') {
    const simulatedOnly: Policy = (input) =>
      input.action.scope.mode === 'live'
        ? {
            verdict: 'deny',
            code: 'SANDBOX_ONLY',
            reason: 'This action would move real money, and --sandbox allows none.',
          }
        : policy(input)
    return Object.assign(simulatedOnly, { budgets: policy.budgets })
  }
  if (!config.tools?.securityCheck) return policy
  const [{ withSecurityCheck }, { goplusOptions }] = await Promise.all([
    import('@capstan/toolkit-intel'),
    import('../toolbox/intel-tools.ts'),
  ])
  return withSecurityCheck(policy, { goplus: goplusOptions(env) })
}
