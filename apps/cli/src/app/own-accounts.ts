import { BUILT_IN_CHAINS } from '../config/conflicts.ts'
import type { Settings } from '../config/settings.ts'
import { variableFor } from '../toolbox/variable-for.ts'
import type { Accounts } from './answers/desk.ts'
import type { Where } from './reading/reading.ts'
import type { OwnNames } from './reading/tokens.ts'

const SANDBOX_CONTACTS = ['alice', 'bob']

/** Where the user keeps money, by the settings alone, so that no toolkit is loaded to learn it. */
export function accountsOf({ config, env, mode }: Settings): Accounts {
  if (mode === 'sandbox') return { exchanges: [undefined], evm: true, solana: true }
  const named = Object.entries(config.exchanges ?? {})
  const keyed = named
    .filter(([name, given]) => given?.apiKey ?? variableFor(env, name, 'API_KEY'))
    .map(([name]) => name)
  const onPaper = named.length > 0 ? named.slice(0, 1).map(([name]) => name) : [undefined]
  return {
    exchanges: mode === 'paper' && config.trading !== 'off' ? onPaper : keyed,
    evm: mode === 'live' && config.wallet !== undefined,
    solana: mode === 'live' && (config.solana?.keyFile ?? config.solana?.privateKey) !== undefined,
  }
}

/** The EVM chains that can be read, with the default first. */
export function chainsOf({ config, mode }: Settings): string[] {
  if (mode === 'sandbox') return ['sandbox']
  const named = Object.keys(config.chains ?? {})
  return named.length > 0 ? named : Object.keys(BUILT_IN_CHAINS)
}

/** The contacts, exchanges and chains that a question may name. */
export function ownNames({ config, mode }: Settings): OwnNames {
  const contacts = [config.contacts, config.solana?.contacts].flatMap((table) => Object.keys(table ?? {}))
  const places = (kind: keyof Where, table: object = {}): [string, Where][] =>
    Object.keys(table).map((name) => [name.toLowerCase(), { [kind]: name.toLowerCase() }])
  return {
    contacts: [...contacts, ...(mode === 'sandbox' ? SANDBOX_CONTACTS : [])].map((name) => name.toLowerCase()),
    places: new Map([...places('exchange', config.exchanges), ...places('chain', config.chains)]),
  }
}
