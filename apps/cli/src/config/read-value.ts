import { type JsonSchema, suggest } from '@capstan/core'
import { type Document, isAlias, isMap, isScalar, isSeq, type Node, visit } from 'yaml'
import { PLAIN } from './plain-scalar.ts'

/** The part of JSON Schema that says how to read a YAML node. */
interface Shape {
  type?: string
  enum?: string[]
  anyOf?: Shape[]
  properties?: Record<string, Shape>
  additionalProperties?: Shape | boolean
  propertyNames?: { pattern?: string }
  items?: Shape
}

/** What reading a document needs, and what it leaves behind. */
export interface Reading {
  document: Document
  env: NodeJS.ProcessEnv
  /** The node of each value by its dotted path, so that later checks can name a line. */
  nodes: Map<string, Node>
  fail(node: Node, problem: string, hint?: string): never
}

/** The pattern of map keys that are read in any letter case: names of exchanges and chains. */
export const CASELESS_NAME = /^[A-Za-z][A-Za-z0-9_-]*$/

const BOOLEANS: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false }
const MAX_NODES = 20_000
const MAX_CHARS = 4 * 2 ** 20
const BARE_VARIABLE = /^(?:\$([A-Z][A-Z0-9]*_\w+)|%(\w+)%)$/

/**
 * Turns a YAML document, parsed with every scalar as text, into the value that `schema` expects. The schema decides
 * what a scalar is, so an amount or an address never passes through a number.
 */
export function readValue(schema: JsonSchema, reading: Reading): unknown {
  const { document, env, nodes, fail } = reading
  const targets = aliasTargets(document)
  let visited = 0
  let chars = 0

  function read(source: Node, given: Shape, path: string[]): unknown {
    const node = (isAlias(source) ? targets.get(source) : source) ?? fail(source, 'this alias has no anchor.')
    if (++visited > MAX_NODES) fail(source, 'the file expands to too many values.')
    nodes.set(path.join('.'), node)
    const name = path.join('.') || 'the file'
    const found = isMap(node) ? 'object' : isSeq(node) ? 'array' : 'string'
    const isFree = given.type === undefined && given.anyOf === undefined
    if (isFree && isScalar(node)) {
      const text = expand(node, String(node.value), name)
      return node.type === 'PLAIN' ? { [PLAIN]: text } : text
    }
    const shape: Shape = isFree
      ? { type: found, additionalProperties: {} }
      : (given.anyOf?.find(({ type }) => type === found) ?? given.anyOf?.[0] ?? given)
    if (isScalar(node)) {
      if (node.type === 'PLAIN' && /^(|~|null)$/i.test(String(node.value))) return empty(node, shape, name)
      if (shape.type === 'array') return [read(node, shape.items ?? {}, [...path, '0'])]
      if (shape.type !== 'object') return scalar(node, expand(node, String(node.value), name).trim(), shape, name)
    }
    if (isSeq(node) && shape.type === 'array') {
      return node.items.map((item, at) => read(item as Node, shape.items ?? {}, [...path, String(at)]))
    }
    if (!isMap(node) || shape.type !== 'object') {
      const wanted = { object: 'keys with values, each as "key: value"', array: 'a list' }[shape.type ?? '']
      return fail(node, `${name} must hold ${wanted ?? 'a single value'}.`, 'Check the indentation and the colons.')
    }
    const entries = new Map<string, unknown>()
    for (const pair of node.items) {
      const keyNode = (pair.key ?? node) as Node
      const written = isScalar(keyNode) ? String(keyNode.value).trim() : fail(keyNode, 'a key must be plain text.')
      const key = keyOf(keyNode, written, shape, path)
      if (entries.has(key)) fail(keyNode, `${[...path, key].join('.')} is set twice.`, 'Keep one.')
      const inner = shape.properties?.[key] ?? (shape.additionalProperties as Shape)
      const value = pair.value
        ? read(pair.value as Node, inner, [...path, key])
        : empty(keyNode, inner, [...path, key].join('.'))
      entries.set(key, value)
    }
    return Object.fromEntries(entries)
  }

  function keyOf(node: Node, written: string, shape: Shape, path: string[]): string {
    if (written === '__proto__') fail(node, '"__proto__" cannot be a name.')
    if (!shape.properties)
      return shape.propertyNames?.pattern === CASELESS_NAME.source ? written.toLowerCase() : written
    const keys = Object.keys(shape.properties)
    const key = keys.find((candidate) => loosely(candidate) === loosely(written))
    if (key) return key
    const home = homeOf(written, schema as Shape, [])
    const hint = home ? `It belongs ${home.length ? `under ${home.join('.')}` : 'at the top level'}.` : undefined
    // With no space after a colon, the value is a part of the key, and it may be a secret.
    const [shown = ''] = written.split(/[:=]/)
    return fail(
      node,
      `unknown key "${shown}"${path.length ? ` in ${path.join('.')}` : ''}.`,
      hint ?? suggest(shown, keys),
    )
  }

  function empty(node: Node, shape: Shape, name: string): unknown {
    // An empty section is harmless. An empty limit is a limit that was forgotten.
    if (name === 'schedules') return []
    if (shape.type === 'object' && !name.startsWith('policy.')) return {}
    return fail(node, `${name} has no value.`, 'Give it one, or remove the line.')
  }

  function scalar(node: Node, text: string, shape: Shape, name: string): unknown {
    const word = text.toLowerCase()
    if (shape.enum) {
      return shape.enum.includes(word) ? word : fail(node, `${name} cannot be "${text}".`, suggest(text, shape.enum))
    }
    if (shape.type === 'boolean') {
      return Object.hasOwn(BOOLEANS, word)
        ? BOOLEANS[word]
        : fail(node, `${name} must be true or false, not "${text}".`)
    }
    if (shape.type !== 'integer') return text
    return /^\d+(\.0)?$/.test(text)
      ? Number(text)
      : fail(node, `${name} must be a whole number in plain digits, not "${text}".`)
  }

  function expand(node: Node, text: string, name: string): string {
    // A server's arguments may be meant for its shell.
    const [, unix, windows] = (!name.includes('.args.') && BARE_VARIABLE.exec(text)) || []
    if (unix ?? windows) fail(node, `${name} holds a variable that is not expanded.`, `Write \${${unix ?? windows}}.`)
    const expanded = expandVariables(text, env, (variable) =>
      fail(node, `${variable} is not set.`, 'Set it in .env or the environment.'),
    )
    chars += expanded.length
    return chars > MAX_CHARS ? fail(node, 'the file expands to more than 4 MB.') : expanded
  }

  return document.contents ? read(document.contents, schema as Shape, []) : {}
}

/** Replaces `${NAME}` and `${NAME:-default}` by the environment's values. */
function expandVariables(text: string, env: NodeJS.ProcessEnv, missing: (name: string) => never): string {
  return text.replace(
    /\$\{(?:env:)?(\w+)(?::-([^}]{0,2000}))?\}/g,
    (_, name: string, fallback?: string) => env[name] || (fallback ?? missing(name)),
  )
}

/** What each alias stands for, in one pass. The parser's own look-up walks the whole document for each. */
function aliasTargets(document: Document): Map<Node, Node | undefined> {
  const anchors = new Map<string, Node>()
  const targets = new Map<Node, Node | undefined>()
  visit(document, {
    Alias: (_, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
  })
  return targets
}

const loosely = (key: string): string => key.toLowerCase().replace(/[_-]/g, '')

/** Where in the file a key would be valid. A slip of indentation is the usual reason to find it elsewhere. */
function homeOf(key: string, shape: Shape, path: string[]): string[] | undefined {
  const properties = Object.entries(shape.properties ?? {})
  if (properties.some(([name]) => loosely(name) === loosely(key))) return path
  return properties.map(([name, inner]) => homeOf(key, inner, [...path, name])).find(Boolean)
}
