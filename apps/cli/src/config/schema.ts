import { z } from 'zod'
import { MODEL_MODES } from '../program/flags.ts'
import { hookSchema } from './hook-schema.ts'
import { pathProblem, storeProblem } from './location.ts'
import { MAX_PROJECT_CHARS } from './project-name.ts'
import { CASELESS_NAME } from './read-value.ts'
import { solanaSchema } from './solana-schema.ts'
import { telegramSchema } from './telegram-schema.ts'

const text = z.string().min(1, 'it is empty.')
const count = z.int('the number is too large.').min(1, 'it must be at least 1.')
const url = z.url({ protocol: /^https?$/, error: 'it must be a URL that starts with http:// or https://.' })
const address = z.string().regex(/^0x[0-9a-fA-F]{40}$/, 'an address is 0x and 40 hex digits.')
const byName = <Value extends z.ZodType>(value: Value) => z.record(z.string().regex(CASELESS_NAME), value)
const named = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value)

const checked = (problemOf: (value: string) => string | undefined) =>
  text.superRefine((value, ctx) => {
    const problem = problemOf(value)
    if (problem) ctx.addIssue(problem)
  })

const path = checked(pathProblem)
const listed = checked((value) =>
  /[,;]/.test(value) ? `this is read as one name. Write a list: [${value.split(/\s?[,;]\s?/).join(', ')}].` : undefined,
)

const amount = z.string().superRefine((value, ctx) => {
  if (/^\d+(\.\d+)?$/.test(value)) return
  const ambiguous = /^\d{1,3},\d{3}$/.test(value)
  ctx.addIssue(
    ambiguous
      ? `"${value}" could be ${value.replace(',', '')} or ${value.replace(',', '.')}. Write the one you mean.`
      : `"${value}" is not a plain amount. Use digits and at most one point, with no sign, unit, exponent or separator.`,
  )
})

const model = z.strictObject({
  mode: z.enum(MODEL_MODES).describe('Which models answer. In mixed, the local one leads and can ask the remote one.'),
  provider: text.describe('openai, anthropic, gemini, minimax, ollama, or the URL of a compatible server.'),
  name: text.describe("The provider's model."),
  apiKey: text.describe('The key for this provider alone.'),
  baseUrl: url.describe('Another address for this provider.'),
  localModel: text.describe('The Ollama model for local and mixed mode.'),
  contextTokens: count.describe("The size of the model's context."),
  fallback: z.array(text).describe('What to try next, each as provider or provider:model.'),
})

const agent = z.strictObject({
  instructions: text.describe("Added to the agent's own."),
  maxSteps: count.describe('Steps for one question.'),
  maxTokens: count.describe('Tokens for one question.'),
  timeoutMs: count.describe('Time for one question.'),
})

const exchange = z.strictObject({
  apiKey: text.describe('Default: NAME_API_KEY in the environment.'),
  secret: text.describe('Default: NAME_SECRET in the environment.'),
  password: text.describe('Default: NAME_PASSWORD in the environment.'),
  baseUrl: url.describe('Another address for its REST API.'),
  driver: text.toLowerCase().describe('The ccxt id, when the name is not one.'),
  timeoutMs: count.describe('Time for one request.'),
  allowNoLookup: z.boolean().describe('Trade live where an unclear reply can only be settled by a person.'),
})

const chain = z.strictObject({
  rpcUrl: url.describe('Default: NAME_RPC_URL in the environment, then a public RPC.'),
  chainId: count.describe('For a chain that is not built in.'),
  currency: text.describe('The symbol of its native coin, with chainId. Default ETH.'),
  confirmations: count.describe('Blocks before a transaction counts as confirmed.'),
  tokens: named(address).describe('More tokens, by symbol.'),
  aavePool: address.describe('The Pool of Aave v3, on a chain that is not built in.'),
})

const deployed = z.strictObject({ chain: text.toLowerCase().optional().describe('Default: the first.'), address })

const contract = deployed.extend({
  abi: z
    .union([path.refine((value) => !/^function |\)$/.test(value), 'put a signature in a list.'), z.array(text)])
    .describe('A JSON file, or a list of signatures.'),
  writes: z.array(listed).describe('The functions that may be called.'),
})

const lending = z.strictObject({
  minHealthFactor: amount.describe('No borrow or withdrawal may go under it. Default 1.5.'),
  vaults: named(deployed).describe('ERC-4626 vaults, by name.'),
})

const paidHost = z.strictObject({
  maxUsd: amount.describe('The most for one request.'),
  maxPerDayUsd: amount.describe('The most in any 24 hours.'),
  payTo: address.optional().describe('The only payee that it may name.'),
  methods: z.array(listed.toUpperCase()).optional().describe('Beside GET. Asking the price sends them unpaid.'),
})

const policy = z.strictObject({
  askAboveUsd: amount.describe('Ask a person about an action worth more.'),
  maxPerActionUsd: amount.describe('Deny an action worth more.'),
  maxPerDayUsd: amount.describe('The most to spend in any 24 hours.'),
  askAbove: named(amount).describe('As askAboveUsd, by asset.'),
  maxPerAction: named(amount).describe('As maxPerActionUsd, by asset.'),
  maxPerDay: named(amount).describe('As maxPerDayUsd, by asset.'),
  maxPositionUsd: named(amount).describe('The most to hold of an asset, in USD.'),
  maxLossPerDayUsd: amount.describe('Deny purchases after losing this much in 24 hours.'),
  maxDrawdownUsd: amount.describe('Freeze trading when profit is this far below its peak.'),
  maxActionsPerHour: z.int('the number is too large.').min(0).describe('The most actions in any hour.'),
  allowedAssets: z.array(listed).describe('Only these may be spent or bought.'),
  allowedVenues: z.array(listed.toLowerCase()).describe('Only these exchanges and chains.'),
  allowedRecipients: z.array(listed).describe('Only these addresses, or names from contacts, may be paid.'),
})

const schedule = z.strictObject({
  name: text.describe('Its history is kept under this name.'),
  graph: text.describe('The name of a graph from the files under graphs.'),
  cron: text.describe("Minute, hour, day, month and weekday, such as '0 9 * * MON'."),
  timeZone: text.optional().describe('An IANA name. Default UTC.'),
  input: z.unknown().optional().describe("The graph's input."),
  user: text.optional().describe('Whose runs they are.'),
})

const notify = z.strictObject({
  webhook: url
    .refine((value) => !/^[^/]*\/\/[^/]*@/.test(value), 'put its password in notify.headers, as Authorization.')
    .describe('Is sent each notice: as a message for Slack and Discord, and else as JSON.'),
  headers: z
    .record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]+$/, 'a header is one line of plain ASCII.'))
    .describe('Sent with each.'),
})

const tools = z.strictObject({
  workspace: path.describe(
    "The one folder that the file tools reach. It may hold no graph's file. Default: workspace in the data folder.",
  ),
  shell: z.boolean().describe('Offer shell commands, each behind an approval.'),
  python: z.boolean().describe('Offer Python snippets, each behind an approval.'),
  webhooks: named(url).describe('Slack or Discord webhooks, by name.'),
  embedder: z
    .enum(['openai', 'ollama', 'local'])
    .describe('Makes tool search hybrid. If it is also model.provider, it uses model.apiKey and model.baseUrl.'),
  securityCheck: z.boolean().describe('Check tokens and recipients with GoPlus before a live swap or transfer.'),
})

const mcpServer = z.strictObject({
  command: text.describe('A program that serves on stdio.'),
  args: z.array(z.string()),
  env: named(z.string()).describe('All the environment that it gets.'),
  cwd: path,
  url: text.describe('A server on Streamable HTTP, SSE or WebSocket.'),
  type: text.toLowerCase(),
  headers: named(z.string()),
  trustReadOnlyHints: z.boolean().describe('Believe the server about which tools only read.'),
  readOnly: z.array(listed).describe('Its tools that only read.'),
  includeTools: z.array(listed).describe('Only these of its tools are offered.'),
  excludeTools: z.array(listed).describe('These of its tools are not offered.'),
  needsApproval: z
    .union([z.boolean(), z.array(text)])
    .describe('Its tools that a person must approve. Default true: all that may write.'),
  prefix: z.string().describe("Put before its tools' names."),
  timeoutMs: count,
  disabled: z.boolean(),
})

/** The keys of one MCP server. */
export const MCP_SERVER_KEYS: string[] = Object.keys(mcpServer.shape)

const temporal = z.strictObject({ address: text, namespace: text, taskQueue: text, tls: z.boolean(), apiKey: text })

/** Everything that `capstan.yaml` can hold. */
export const configSchema = z
  .strictObject({
    project: text
      .max(MAX_PROJECT_CHARS, `it may have at most ${MAX_PROJECT_CHARS} characters.`)
      .refine((value) => !/\p{C}/u.test(value), 'it must be one line of visible characters.')
      .describe('Only this project drives its runs. Default: the folder, and on Postgres one unnamed project.'),
    model: model.partial().describe('Default: the first key found in the environment, then a running Ollama.'),
    agent: agent.partial(),
    trading: z
      .enum(['paper', 'live', 'off'])
      .describe(
        'paper, the default, fills against live order books with no key. Only live moves real money. off only reads.',
      ),
    exchanges: byName(exchange.partial()).describe(
      'By ccxt id, in the order to try them. Default: public data from several.',
    ),
    paper: z
      .strictObject({ balances: named(amount), feeRate: amount })
      .partial()
      .describe('A new paper account.'),
    maxSlippagePercent: amount.describe('How far from the market an exchange order may fill.'),
    maxSlippageBps: count.describe("The ceiling on a swap's slippage, in basis points."),
    chains: byName(chain.partial()).describe(
      'The first is the default. With none: ethereum, base, arbitrum, optimism and polygon, on public RPCs.',
    ),
    wallet: z
      .strictObject({ privateKey: z.string().regex(/^(0x)?[0-9a-fA-F]{64}$/, 'a private key is 64 hex digits.') })
      .describe('Signs transactions, when trading is live.'),
    contacts: named(address).describe('Addresses by name.'),
    contracts: named(contract).describe('The contracts that the wallet may call, by name.'),
    lending: lending.partial(),
    x402: z.strictObject({ hosts: named(paidHost).optional() }).describe('The APIs that the wallet may pay.'),
    solana: solanaSchema({ text, url, path, amount }).describe('Its RPC, wallet and contacts.'),
    policy: policy.partial().describe('Limits that no prompt can change. With none, every action asks.'),
    tools: tools.partial(),
    mcpServers: z.union([named(mcpServer.partial()), text]).describe("Servers by name, or a host's JSON file."),
    graphs: z.array(path).describe('Files that export your own graphs and tools.'),
    schedules: z.array(schedule).describe('Runs that worker and serve start by the clock.'),
    notify: notify.partial().describe('Where worker and serve send notices, beside their log.'),
    telegram: telegramSchema({ text, url }).describe('A bot that worker and serve run, for notices and approvals.'),
    hooks: named(hookSchema({ text, count })).describe('The alerts that serve takes at /hooks/NAME/SECRET.'),
    store: checked(storeProblem).describe('A SQLite file or a postgres:// URL. --sandbox does not use it.'),
    temporal: temporal.partial().describe('For serve and worker. Give each project and mode its own task queue.'),
  })
  .partial()

/** The settings of a `capstan.yaml`. */
export type Config = z.output<typeof configSchema>

/** The JSON Schema for editors. They see an unquoted amount or address as a number, and an empty section as null. */
export function editorSchema(): object {
  return z.toJSONSchema(configSchema, {
    target: 'draft-7',
    override({ jsonSchema }) {
      const shape = jsonSchema as { type?: unknown; enum?: unknown; pattern?: string; format?: string }
      if (shape.type === 'object') shape.type = ['object', 'null']
      if (shape.type !== 'string' || shape.enum) return
      shape.type = ['string', 'number']
      delete shape.format
      if (shape.pattern) shape.pattern += '|\\$\\{'
    },
  })
}
