import { suggest } from '@capstan/core'
import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser'
import { invalidConfig } from './invalid-config.ts'
import { lineAt } from './read-text.ts'
import { MCP_SERVER_KEYS } from './schema.ts'

// Hosts add keys of their own to a server, and these are the ones that look like slips for ours.
const HOST_KEYS = ['timeout', 'name', 'id', 'dev', 'enabled', 'disabledTools', 'enabledTools']
const SERVERS_KEY = /^(mcp[_-]?)?servers$/i
const MAX_DEPTH = 50
const MAX_SERVERS = 200

/** One server of a host's file, as it is written there. */
export interface HostEntry {
  name: string
  /** Its file and line. */
  where: string
  entry: unknown
}

/** The servers that an MCP host's JSON file has switched on. Comments and trailing commas are allowed, as by hosts. */
export function parseMcpFile(text: string, file: string): HostEntry[] {
  const whereIs = (offset: number): string => `${file}:${lineAt(text, offset)}`

  function properties(node: Node | undefined): Map<string, Node> {
    const found = new Map<string, Node>()
    for (const { children } of node?.type === 'object' ? (node.children ?? []) : []) {
      const [key, value] = children as [Node, Node]
      const name = key.value.trim()
      if (found.has(name)) throw invalidConfig(whereIs(key.offset), `"${name}" is set twice.`, 'Keep one.')
      found.set(name, value)
    }
    return found
  }

  /** A null is left out. A number among `args`, `env` or `headers` is meant as text, digit for digit. */
  function read(node: Node, asText = false): unknown {
    if (node.type === 'array') return node.children?.filter(isPresent).map((item) => read(item, asText))
    if (node.type === 'string') return node.value
    if (node.type !== 'object') return asText ? text.slice(node.offset, node.offset + node.length) : node.value
    const present = [...properties(node)].filter(([, value]) => isPresent(value))
    return Object.fromEntries(
      present.map(([key, value]) => [key, read(value, asText || /^(args|env|headers)$/.test(key))]),
    )
  }

  function refuseSlips(server: Node): void {
    for (const [key, { offset }] of properties(server)) {
      const hint = [...MCP_SERVER_KEYS, ...HOST_KEYS].includes(key) ? '' : suggest(key, MCP_SERVER_KEYS)
      if (hint.startsWith('Did you mean')) throw invalidConfig(whereIs(offset), `unknown key "${key}".`, hint)
    }
  }

  // A host's file holds its other settings too, so other keys are no error here.
  const top = properties(parseJsonc(text, whereIs))
  const lists = [...top].filter(([key]) => SERVERS_KEY.test(key)).map(([, node]) => node)
  const wrong = lists.find((node) => node.type !== 'object')
  if (lists.length === 0 || wrong) {
    const [key = '', first] = [...top][0] ?? []
    const hint = wrong ? undefined : suggest(key, ['mcpServers'])
    throw invalidConfig(whereIs((wrong ?? first)?.offset ?? 0), 'there is no "mcpServers" object.', hint)
  }
  const servers = lists.flatMap((list) => [...properties(list)])
  if (servers.length > MAX_SERVERS) throw invalidConfig(file, `it lists more than ${MAX_SERVERS} servers.`)

  const names = (node: Node | undefined): unknown[] | undefined => node && [read(node)].flat()
  const mcp = properties(top.get('mcp'))
  const only = names(mcp.get('allowed'))
  const off = [mcp.get('excluded'), top.get('disabledMcpServers'), top.get('disabledMcpjsonServers')].flatMap(names)
  return servers
    .filter(([name, node]) => isPresent(node) && !off.includes(name) && (only?.includes(name) ?? true))
    .map(([name, node]) => {
      refuseSlips(node)
      return { name, where: whereIs(node.offset), entry: read(node) }
    })
}

const isPresent = (node: Node): boolean => node.type !== 'null'

function parseJsonc(text: string, whereIs: (offset: number) => string): Node | undefined {
  if (text.trim() === '') throw invalidConfig(whereIs(0), 'the file is empty.')
  if (text.startsWith('```')) {
    throw invalidConfig(whereIs(0), 'this is a Markdown fence.', 'Remove it, and the one at the end.')
  }
  const source = text.replaceAll('\u00A0', ' ')
  let depth = 0
  const enter = (offset: number): void => {
    if (++depth > MAX_DEPTH) throw invalidConfig(whereIs(offset), `it is nested more than ${MAX_DEPTH} deep.`)
  }
  const leave = (): void => void depth--
  visit(source, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave })

  const errors: ParseError[] = []
  const root = parseTree(source, errors, { allowTrailingComma: true })
  if (!errors[0]) return root
  const problem = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&')
  const hint = 'Use straight double quotes, and double each backslash.'
  throw invalidConfig(whereIs(errors[0].offset), `this is not valid JSON (${problem.toLowerCase()}).`, hint)
}
