import type { ContractOptions } from '@capstan/toolkit-evm'
import { type ParseError, parse } from 'jsonc-parser'
import { invalidConfig } from './invalid-config.ts'
import { lineAt, readText } from './read-text.ts'

/** A contract's ABI from a JSON file: the list itself, a compiler's artifact, or the reply of Etherscan's API. */
export async function readAbi(path: string): Promise<ContractOptions['abi']> {
  const text = await readText(path)
  const errors: ParseError[] = []
  const value = parse(text, errors, { allowTrailingComma: true })
  if (errors[0]) throw invalidConfig(`${path}:${lineAt(text, errors[0].offset)}`, 'this is not valid JSON.')
  const abi = typeof value?.result === 'string' ? parse(value.result) : (value?.abi ?? value)
  if (Array.isArray(abi)) return abi
  throw invalidConfig(path, 'it holds no ABI.', 'Give a JSON list, or an artifact with an "abi".')
}
