import { CapstanError, checkOptions, registerSecret, suggest } from '@capstan/core'
import { z } from 'zod'

interface CommonConfig {
  /** Names the server in errors. Default: its command, or its URL's host. */
  name?: string
  /** Put before the name of each of its tools. */
  prefix?: string
  /** Time allowed for connecting, and for a call's silence. Default 30 seconds. */
  timeoutMs?: number
  /** How many times to try to connect. Default 3. */
  connectAttempts?: number
  /** How often an idle connection is checked, and a lost one tried again. Default 30 seconds. */
  healthCheckMs?: number
  /** The largest message that is read. Default 10 MiB. */
  maxReplyBytes?: number
  /** Believes the server when it says that a tool only reads. Default false. */
  trustReadOnlyHints?: boolean
  /** Tools that you know only read, by the server's names. */
  readOnly?: readonly string[]
  /**
   * Tools that a person must approve, by the server's names. True means all that are not read-only. Default: all but
   * those that you or the server mark read-only.
   */
  needsApproval?: boolean | readonly string[]
  /** The only tools to offer, by the server's names. */
  includeTools?: readonly string[]
  /** Tools not to offer. */
  excludeTools?: readonly string[]
}

/** A server that is started as a child process. */
export interface McpStdioConfig extends CommonConfig {
  type?: 'stdio'
  command: string
  args?: readonly string[]
  /** Its whole environment, apart from `PATH` and `HOME`. */
  env?: Readonly<Record<string, string>>
  cwd?: string
}

/** A server that is reached by URL. */
export interface McpUrlConfig extends CommonConfig {
  /** Default: WebSocket for `ws:` and `wss:`; otherwise Streamable HTTP, then SSE if the server refuses that. */
  type?: 'http' | 'sse' | 'websocket'
  url: string
  headers?: Readonly<Record<string, string>>
}

/** How to reach one MCP server, and how far to trust it. */
export type McpConfig = McpStdioConfig | McpUrlConfig

type Defaulted = 'name' | 'prefix' | 'timeoutMs' | 'connectAttempts' | 'healthCheckMs' | 'maxReplyBytes'

/** A checked config with its defaults filled in. */
export type Settings = McpConfig & Required<Pick<CommonConfig, Defaulted>>

const milliseconds = z.number().positive().max(1e9).default(30_000)
const strings = z.array(z.string())
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const common = {
  name: z.string().optional(),
  prefix: z.string().default(''),
  timeoutMs: milliseconds,
  healthCheckMs: milliseconds,
  connectAttempts: z.int().positive().default(3),
  maxReplyBytes: z
    .int()
    .positive()
    .default(10 * 2 ** 20),
  trustReadOnlyHints: z.boolean().optional(),
  readOnly: strings.optional(),
  needsApproval: z.union([z.boolean(), strings]).optional(),
  includeTools: strings.optional(),
  excludeTools: strings.optional(),
}
const stdio = z.object({
  ...common,
  type: z.literal('stdio').optional(),
  command: z.string().min(1),
  args: z.array(text).optional(),
  env: z.record(z.string(), text).optional(),
  cwd: z.string().optional(),
})
const remote = z.object({
  ...common,
  type: z.preprocess(canonicalType, z.enum(['http', 'sse', 'websocket']).optional()),
  url: z.url({ protocol: /^(http|ws)s?$/ }),
  headers: z.record(z.string(), text).optional(),
})

/** What hosts call the options that guard a tool, and ours for each. */
const HOST_NAMES = {
  requireApproval: 'needsApproval',
  disabledTools: 'excludeTools',
  disabled_tools: 'excludeTools',
  enabledTools: 'includeTools',
  enabled_tools: 'includeTools',
}
const KEYS = [...new Set([stdio.shape, remote.shape, HOST_NAMES].flatMap(Object.keys))]

const SECRET_NAME = /key|token|secret|passw|auth|cookie|credential/i

/** Checks a config, and registers the secrets in it so that no error or result shows them. */
export function readConfig(config: unknown): Settings {
  const given: Record<string, unknown> = { ...(config as object) }
  const invalid = (problem: string) =>
    new CapstanError('MCP_INVALID_CONFIG', `The config of the MCP server "${label(given)}" is wrong: ${problem}.`, {
      hint: 'Give { command, args?, env? } or { url, headers? }.',
    })
  refuseMisspeltKeys(given)
  for (const [theirs, ours] of Object.entries(HOST_NAMES)) {
    if (given[theirs] === undefined) continue
    if (given[ours] !== undefined) throw invalid(`"${theirs}" and "${ours}" are one option, so give only one`)
    given[ours] = given[theirs]
  }
  if ((given.command === undefined) === (given.url === undefined)) throw invalid('it needs one of "command" and "url"')
  const parsed = (given.url === undefined ? stdio : remote).safeParse(given)
  if (!parsed.success) {
    throw invalid(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '))
  }
  const settings = parsed.data
  const pairs = Object.entries(('url' in settings ? settings.headers : settings.env) ?? {})
  if ('url' in settings) {
    const url = new URL(settings.url)
    if (url.username || url.password) throw invalid('credentials belong in "headers", not in the URL')
    pairs.push(...url.searchParams)
  }
  for (const [key, value] of pairs) {
    if (SECRET_NAME.test(key)) registerSecret(value.replace(/^(Bearer|Basic) /i, ''))
  }
  return { ...settings, name: label(given) }
}

/** Hosts add keys of their own, which pass. One that is nearly ours is a guard that would be off. */
function refuseMisspeltKeys(given: Record<string, unknown>): void {
  const isNearlyOurs = (key: string) => key.length > 7 && suggest(key, KEYS).startsWith('Did')
  const suspects = Object.fromEntries(Object.entries(given).filter(([key]) => isNearlyOurs(key)))
  checkOptions(suspects, KEYS, { of: `the MCP server "${label(given)}"`, code: 'MCP_INVALID_CONFIG' })
}

function label({ name, command, url }: Record<string, unknown>): string {
  const host = typeof url === 'string' && URL.canParse(url) ? new URL(url).host : undefined
  return [name, command, host].find((value): value is string => typeof value === 'string' && value !== '') ?? 'unnamed'
}

function canonicalType(type: unknown): unknown {
  if (type === 'ws') return 'websocket'
  return typeof type === 'string' && /^streamable[-_]?http$/i.test(type) ? 'http' : type
}
