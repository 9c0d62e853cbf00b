import { CapstanError, checkOptions, isPlainDecimal } from '@capstan/core'
import type { CexToolkitOptions, ExchangeConfig } from './options.ts'
import { Decimal } from './value/decimal.ts'

const TOOLKIT_KEYS = ['exchanges', 'trading', 'paper', 'maxSlippagePercent', 'sendWithinMs']
const CONFIG_TYPES: Record<keyof ExchangeConfig, string> = {
  apiKey: 'string',
  secret: 'string',
  password: 'string',
  baseUrl: 'string',
  driver: 'string',
  client: 'object',
  sandbox: 'boolean',
  timeoutMs: 'number',
  rateLimit: 'boolean',
  lagMs: 'number',
  allowNoLookup: 'boolean',
  options: 'object',
}

const CLIENT_OWNS = ['apiKey', 'secret', 'password', 'driver', 'timeoutMs', 'rateLimit', 'options'] as const

function demand(holds: boolean, message: string, hint: string): void {
  if (!holds) throw new CapstanError('INVALID_OPTION', `cexToolkit: ${message}`, { hint })
}

const isBelow = (text: string, bound: number): boolean => isPlainDecimal(text) && new Decimal(text).lt(bound)

/** Refuses options that are misspelt or out of range, since a dropped one could mean real money. */
export function checkToolkit(options: CexToolkitOptions): void {
  const { exchanges, trading = 'paper', paper = {}, maxSlippagePercent = '1', sendWithinMs = 1 } = options
  checkOptions(options, TOOLKIT_KEYS, { of: 'cexToolkit' })
  checkOptions(paper, ['balances', 'feeRate'], { of: "cexToolkit's paper" })
  demand(trading === 'paper' || trading === 'live', `trading is "${trading}".`, "Use 'paper' or 'live'.")
  demand(!Array.isArray(exchanges), 'exchanges is a list.', 'Write it as { kraken: {}, okx: {} }.')
  demand(
    isBelow(maxSlippagePercent, 100),
    'maxSlippagePercent is not valid.',
    "Give a string below 100, such as '0.5'.",
  )
  demand(isBelow(paper.feeRate ?? '0', 1), 'paper.feeRate is not valid.', "Give a string below 1, such as '0.001'.")
  demand(sendWithinMs > 0 && sendWithinMs <= 60_000, 'sendWithinMs is out of range.', 'Give 1 to 60000.')
  for (const [asset, amount] of Object.entries(paper.balances ?? {})) {
    demand(isPlainDecimal(amount), `paper.balances.${asset} is not valid.`, "Give a decimal string, such as '1000'.")
  }
}

/** The same for one entry of `exchanges`. */
export function checkConfig(name: string, config: ExchangeConfig): void {
  const at = `exchanges.${name}`
  checkOptions(config, Object.keys(CONFIG_TYPES), { of: `cexToolkit's ${at}` })
  for (const [key, value] of Object.entries(config)) {
    const type = CONFIG_TYPES[key as keyof ExchangeConfig]
    const fits = value === undefined || (typeof value === type && (type !== 'number' || value >= 0))
    demand(
      fits,
      `${at}.${key} is not valid.`,
      `Give ${type === 'number' ? 'milliseconds' : `a value of type ${type}`}.`,
    )
  }
  const { baseUrl, client, sandbox } = config
  demand(
    baseUrl === undefined || (/^https?:\/\//.test(baseUrl) && URL.canParse(baseUrl)),
    `${at}.baseUrl is not a URL.`,
    'Write it as https://host.',
  )
  demand(
    !client || baseUrl === undefined,
    `${at}.baseUrl does not move a client, whose orders would go to its own address.`,
    'Set the address on the instance, or leave the client out.',
  )
  const ignored = client && CLIENT_OWNS.find((key) => config[key] !== undefined)
  demand(!ignored, `${at}.${ignored} has no effect beside a client.`, 'Set it on the instance.')
  demand(
    !sandbox || Boolean(baseUrl ?? client),
    `${at}.sandbox only labels results, so these orders would reach the real exchange.`,
    "Add the test venue's baseUrl, or pass a ccxt instance in its sandbox mode.",
  )
}
