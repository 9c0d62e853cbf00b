import { accounts, feeds, walletKey } from './accounts.ts'

/** What `solanaToolkit` needs to use the sandbox. */
export interface SolanaToolkitOptions<Url = string> {
  rpcUrl: Url
  jupiter: { url: Url }
  feeds: Record<string, string>
  simulated: true
  wallet: string
  contacts: Record<string, string>
}

/** One server is both the node and Jupiter. */
export function toolkitOptions<Url>(url: Url): SolanaToolkitOptions<Url> {
  const { alice, bob } = accounts
  return { rpcUrl: url, jupiter: { url }, feeds, simulated: true, wallet: walletKey, contacts: { alice, bob } }
}
