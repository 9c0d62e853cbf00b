import { CapstanError, spendPolicy, suggest } from '@capstan/core'
import { chainConflictsIn } from './chain-conflicts.ts'
import { scheduleConflictsIn } from './schedule-conflicts.ts'
import type { Config } from './schema.ts'
import { solanaConflictsIn } from './solana-conflicts.ts'

/** A setting that is well formed and still cannot be obeyed. */
export interface Conflict {
  path: string[]
  problem: string
}

/** The ids of the chains that need no `chainId`. */
export const BUILT_IN_CHAINS: Record<string, number> = {
  ethereum: 1,
  base: 8453,
  arbitrum: 42_161,
  optimism: 10,
  polygon: 137,
}

/** The settings that would be ignored, or read as something else, because of what stands beside them. */
export function* conflictsIn(config: Config): Generator<Conflict> {
  const { model = {}, chains = {}, contacts = {}, policy = {} } = config
  for (const key of ['apiKey', 'baseUrl'] as const) {
    if (model[key] && !model.provider)
      yield { path: ['model', key], problem: 'it needs a model.provider to belong to.' }
  }

  for (const [name, { chainId, currency }] of Object.entries(chains)) {
    const builtIn = Object.hasOwn(BUILT_IN_CHAINS, name) ? BUILT_IN_CHAINS[name] : undefined
    if (builtIn && chainId && chainId !== builtIn) {
      yield { path: ['chains', name, 'chainId'], problem: `${name} is chain ${builtIn}. Give this one another name.` }
    }
    if (currency && (builtIn || !chainId)) {
      yield {
        path: ['chains', name, 'currency'],
        problem: 'it is only for a chain that is not built in, with chainId.',
      }
    }
  }

  const known = new Set<string>()
  for (const name of Object.keys(contacts)) {
    if (known.has(name.toLowerCase())) {
      yield { path: ['contacts', name], problem: 'it is set twice, as names are read in any letter case. Keep one.' }
    }
    known.add(name.toLowerCase())
  }
  for (const name of Object.keys(config.solana?.contacts ?? {})) known.add(name.toLowerCase())
  for (const [at, name] of (policy.allowedRecipients ?? []).entries()) {
    if (known.has(name.toLowerCase()) || /^(0x[0-9a-f]{40}|\w{32,})$/i.test(name)) continue
    const problem = `"${name}" is neither an address nor a contact. ${suggest(name, Object.keys(contacts))}`
    yield { path: ['policy', 'allowedRecipients', String(at)], problem: problem.trim() }
  }

  if (config.notify?.headers && !config.notify.webhook) {
    yield { path: ['notify', 'headers'], problem: 'they need a notify.webhook to be sent to.' }
  }

  if (config.schedules) yield* scheduleConflictsIn(config)
  yield* chainConflictsIn(config)
  yield* solanaConflictsIn(config)

  for (const [key, value] of Object.entries(policy)) {
    try {
      if (key !== 'allowedRecipients') spendPolicy({ [key]: value })
    } catch (error) {
      if (!(error instanceof CapstanError)) throw error
      yield { path: ['policy', key], problem: error.message }
    }
  }
}
