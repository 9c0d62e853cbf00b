import { createRuntime, type Tool } from '@capstan/core'

export const TOKEN = `0x${'ab'.repeat(20)}`
export const WALLET = `0x${'cd'.repeat(20)}`

/** Calls a tool as a program would, with retries that do not wait. */
export const call = (tool: Tool, args: object) =>
  createRuntime({ reliability: { retry: { initialDelayMs: 0 } } }).call(tool, args)

const cleared = (flags: string) => Object.fromEntries(flags.split(/\s+/).map((flag) => [flag, '0']))

/** GoPlus's report on a token with nothing against it. */
export const cleanToken = {
  ...cleared(`is_honeypot cannot_buy cannot_sell_all is_proxy is_mintable hidden_owner can_take_back_ownership
    owner_change_balance selfdestruct external_call slippage_modifiable personal_slippage_modifiable transfer_pausable
    trading_cooldown is_blacklisted is_whitelisted anti_whale_modifiable honeypot_with_same_creator buy_tax sell_tax`),
  is_open_source: '1',
  token_symbol: 'GOOD',
}

/** GoPlus's report on an address with nothing against it. */
export const cleanAddress = cleared(`sanctioned phishing_activities stealing_attack blackmail_activities cybercrime
  money_laundering financial_crime darkweb_transactions malicious_mining_activities honeypot_related_address
  blacklist_doubt fake_kyc mixer number_of_malicious_contracts_created`)
