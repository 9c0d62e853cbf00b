import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { addressArgument, CHAINS, chainArgument } from '../chain.ts'
import type { GoPlus } from './client.ts'
import { type Risk, readFlag } from './risk.ts'

const FLAGS = [
  'sanctioned',
  'phishing_activities',
  'stealing_attack',
  'blackmail_activities',
  'cybercrime',
  'money_laundering',
  'financial_crime',
  'darkweb_transactions',
  'malicious_mining_activities',
  'honeypot_related_address',
  'blacklist_doubt',
  'fake_kyc',
  'mixer',
]
// Not every reply has these, so their absence says nothing.
const OCCASIONAL = ['fake_token', 'fake_standard_interface', 'gas_abuse', 'reinit']

/** Reads GoPlus's report on an address, and sums it up. */
export async function assessAddress(goplus: GoPlus, chainId: number, address: string, signal: AbortSignal) {
  const { result, partial } = await goplus(`address_security/${address}?chain_id=${chainId}`, signal)
  const dangers = [...FLAGS, ...OCCASIONAL]
    .filter((flag) => readFlag(result[flag]))
    .map((flag) => flag.replaceAll('_', ' '))
  if (Number(result.number_of_malicious_contracts_created) > 0) dangers.push('created malicious contracts')
  const unknown = FLAGS.filter((flag) => readFlag(result[flag]) === undefined)
  const risk: Risk = dangers.length > 0 ? 'danger' : partial || unknown.length > 0 ? 'unknown' : 'low'
  return { risk, dangers, unknown, partial }
}

/** The tool `intel_check_address`. */
export function checkAddress(goplus: GoPlus) {
  return defineTool({
    name: 'intel_check_address',
    description:
      'Checks whether a wallet address is known for phishing, theft, laundering or sanctions, by GoPlus. Risk is danger, unknown or low. Unknown does not mean safe.',
    input: z.object({ address: addressArgument('The address to check.'), chain: chainArgument() }),
    readOnly: true,
    async execute({ address, chain }, { signal }) {
      return { address, chain, ...(await assessAddress(goplus, CHAINS[chain].id, address, signal)), source: 'GoPlus' }
    },
  })
}
