import { type Action, checkOptions, suggest } from '@capstan/core'
import { z } from 'zod'
import { abiArgumentsInput, amountInput } from '../asset/inputs.ts'
import { chainOf, invalid, requireDistinct } from '../network/check-options.ts'
import type { Networks } from '../network/context.ts'
import type { ContractOptions } from '../network/options.ts'
import { defineTransaction } from '../wallet/define-transaction.ts'
import type { TransactionResult } from '../wallet/plan.ts'
import type { Written } from './receipt.ts'
import type { WriteArgs } from './write-contract.ts'

/** The tool that `contracts` adds. */
export type ContractTools = { writeContract: Action<WriteArgs, TransactionResult & Written> }

/** Checks the listed contracts, and describes the tool that calls them. */
export function contractTools(networks: Networks): Partial<ContractTools> {
  const { contracts = {}, wallet } = networks.options
  requireDistinct(contracts, 'contracts')
  const chains = new Map<string, string>()
  const offered = Object.entries(contracts).flatMap(([name, contract]) => {
    const of = `contracts.${name}`
    checkOptions(contract, ['chain', 'address', 'abi', 'writes'], { of })
    chains.set(name, chainOf(networks.all, contract, of))
    const namesake = networks.contacts.get(name.toLowerCase())
    if (namesake && namesake.address.toLowerCase() !== contract.address.toLowerCase()) {
      throw invalid(`"${name}" is both a contact and a contract, with two addresses.`, 'Rename one.')
    }
    return listedSignatures(contract, of).map((signature) => `${name}.${signature}`)
  })
  if (wallet === undefined || offered.length === 0) return {}
  const input = z.object({
    contract: z.enum([...chains.keys()]),
    function: z.string().max(200).describe('Its name.'),
    args: abiArgumentsInput(),
    value: amountInput.optional().describe('The native coin to send with it, in whole units.'),
  })
  const writeContract = defineTransaction(networks, {
    name: 'evm_write_contract',
    description: `Calls a listed function of a smart contract, once a person approves. Integers are raw, without decimals applied. If it takes tokens, first call evm_approve_token with the contract's name as spender. Listed: ${offered.join('; ')}.`,
    input: input.transform((args) => ({ ...args, chain: chains.get(args.contract) })),
    load: async () => (await import('./write-contract.ts')).writeContract,
  })
  return { writeContract }
}

function listedSignatures({ abi, writes }: ContractOptions, of: string): string[] {
  if (!Array.isArray(abi))
    throw invalid(`${of}.abi is not a list.`, 'Give JSON, or signatures such as "function stake(uint256)".')
  if (!Array.isArray(writes) || writes.length === 0)
    throw invalid(`${of}.writes must list the functions that may be called.`)
  const signatures = (abi as ContractOptions['abi']).flatMap((item) => {
    if (typeof item === 'string') return signatureIn(item, of) ?? []
    if (item?.type !== 'function') return []
    if (!Array.isArray(item.inputs)) throw invalid(`${of}.abi has a function with no list of inputs.`)
    return `${item.name}(${item.inputs.map(({ type, name }) => `${type} ${name ?? ''}`.trim()).join(', ')})`
  })
  const nameOf = (signature: string): string => signature.slice(0, signature.indexOf('('))
  const missing = writes.find((name) => !signatures.some((signature) => nameOf(signature) === name))
  if (missing === undefined) return signatures.filter((signature) => writes.includes(nameOf(signature)))
  throw invalid(
    `${of}.writes names "${missing}", which is not in its abi.`,
    suggest(String(missing), signatures.map(nameOf)),
  )
}

/** Undefined for an event or an error. */
function signatureIn(text: string, of: string): string | undefined {
  const opened = text.split('(').length - 1
  if (opened > 0 && opened === text.split(')').length - 1) return /^\s*(?:function\s+)?(\w+\(.*)$/s.exec(text)?.[1]
  throw invalid(
    `"${text}" in ${of}.abi is not a whole signature.`,
    'In YAML, put each on a line of its own or in quotes.',
  )
}
