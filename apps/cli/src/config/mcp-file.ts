import { CapstanError, suggest } from '@capstan/core'
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import { expandVariables } from './read-value.ts'
import { MCP_SERVER_KEYS } from './schema.ts'

// Hosts add keys of their own to a server, and these are the ones that look like slips for ours.
const HOST_KEYS = ['timeout', 'name', 'id', 'dev']

/** MCP servers by name. `@capstan/mcp` checks each entry, so that a bad one costs a warning and no more. */
export type McpServers = Record<string, unknown>

/** The servers of an MCP host's JSON file. Comments, trailing commas and `${NAME}` are allowed, as hosts allow them. */
export function parseMcpFile(text: string, name: string, env: NodeJS.ProcessEnv): McpServers {
  const fail = (offset: number, problem: string, hint?: string): never => {
    throw new CapstanError('INVALID_CONFIG', `${name}:${text.slice(0, offset).split('\n').length}: ${problem}`, {
      hint,
    })
  }
  const read = (node: Node): unknown => {
    if (node.type === 'array') return node.children?.map(read)
    if (node.type === 'object')
      return Object.fromEntries([...properties(node)].map(([key, value]) => [key, read(value)]))
    // A number among `args` or in `env` is meant as text, digit for digit.
    const holder = node.parent?.type === 'property' ? node.parent.parent : node.parent
    const asText = /^(args|env|headers)$/.test(holder?.parent?.children?.[0]?.value)
    if (node.type !== 'string') return asText ? text.slice(node.offset, node.offset + node.length) : node.value
    const key = node.parent?.type === 'property' && !asText ? node.parent.children?.[0]?.value : ''
    if (/Ms$/.test(key) && /^\d+$/.test(node.value)) return Number(node.value)
    return expandVariables(key ? node.value.trim() : node.value, env, (variable) =>
      fail(node.offset, `${variable} is not set.`, 'Set it in .env or the environment.'),
    )
  }
  const properties = (node: Node): Map<string, Node> => {
    const found = new Map<string, Node>()
    for (const [key, value] of (node.children ?? []).map(({ children }) => children as [Node, Node])) {
      if (found.has(key.value)) fail(key.offset, `"${key.value}" is set twice.`, 'Keep one.')
      found.set(key.value, value)
    }
    return found
  }

  if (text.startsWith('```')) fail(0, 'this is a Markdown fence.', 'Remove it, and the one at the end.')
  const errors: ParseError[] = []
  const root = parseTree(text.replaceAll('\u00A0', ' '), errors, { allowTrailingComma: true })
  if (errors[0]) {
    const problem = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase()
    fail(
      errors[0].offset,
      `this is not valid JSON (${problem}).`,
      'Use straight double quotes, and double each backslash.',
    )
  }
  // A host's file holds its other settings too, so other keys are no error here.
  const top = root?.type === 'object' ? properties(root) : new Map<string, Node>()
  const servers = [...top].find(([key]) => /^(mcp[_-]?)?servers$/i.test(key.trim()))?.[1]
  if (servers?.type === 'object') {
    const entries = [...properties(servers).values()].filter((server) => server.type === 'object')
    for (const [key, { offset }] of entries.flatMap((server) => [...properties(server)])) {
      const hint = [...MCP_SERVER_KEYS, ...HOST_KEYS].includes(key) ? '' : suggest(key, MCP_SERVER_KEYS)
      if (hint.startsWith('Did you mean')) fail(offset, `unknown key "${key}".`, hint)
    }
    return read(servers) as McpServers
  }
  const [key = '', node] = [...top][0] ?? []
  return fail(
    servers?.offset ?? node?.offset ?? 0,
    'there is no "mcpServers" object.',
    servers ? undefined : suggest(key, ['mcpServers']),
  )
}
