// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the configuration's own variables.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { config } from '../init/templates.ts'
import { parseConfig } from './parse-config.ts'
import { decodeText } from './read-text.ts'

const parse = (text, env = {}) => parseConfig(text, 'capstan.yaml', env)
const CONFIG = config('bot')
const payee = '0x00000000219ab540356cBB839Cbe05303d7705Fa'

test('unquoted amounts and addresses keep their digits', () => {
  expect(
    parse(`policy:\n  maxPerDay: { ETH: 0.100000000000000001 }\n  maxPerDayUsd: 2000.10\ncontacts:\n  Ann: ${payee}`),
  ).toEqual({
    policy: { maxPerDay: { ETH: '0.100000000000000001' }, maxPerDayUsd: '2000.10' },
    contacts: { Ann: payee },
  })
})

test('names of exchanges, chains, modes and keys are read in any letter case', () => {
  expect(
    parse(
      'Trading: LIVE\nexchanges:\n  Kraken:\nchains:\n  BASE: { rpc_url: "http://127.0.0.1:1 " }\ntools: { shell: Yes }',
    ),
  ).toEqual({
    trading: 'live',
    exchanges: { kraken: {} },
    chains: { base: { rpcUrl: 'http://127.0.0.1:1' } },
    tools: { shell: true },
  })
})

test('a file reads the same in each encoding and with each line ending', () => {
  const text = `${CONFIG}agent:\n  instructions: 한국어로 답해. 请简短。\n`
  const marked = `\uFEFF${text.replaceAll('\n', '\r\n')}`
  const saved = [
    Buffer.from(marked),
    Buffer.from(marked, 'utf16le'),
    Buffer.from(marked, 'utf16le').swap16(),
    Buffer.from(text.replaceAll('\n', '\r')),
  ]
  expect(parse(text).agent.instructions).toBe('한국어로 답해. 请简短。')
  for (const bytes of saved) expect(parse(decodeText(bytes, 'file'))).toEqual(parse(text))
  expect(() => decodeText(Buffer.from('a\ncafé au lait', 'latin1'), 'file')).toThrow('file:2: this is not UTF-8')
  expect(() => decodeText(Buffer.from(text, 'utf16le'), 'file')).toThrow('Save it as UTF-8')
})

test('every example in the template is valid once uncommented', () => {
  const env = {
    BASE_RPC_URL: 'http://127.0.0.1:1',
    WALLET_PRIVATE_KEY: '1'.repeat(64),
    NOTICE_WEBHOOK_URL: 'http://127.0.0.1:1',
  }
  const read = parse(CONFIG.replace(/^# (?=\w+:( \S+)?$| {2})/gm, ''), env)
  expect(new Set(Object.keys(read))).toEqual(
    new Set([
      'project',
      'trading',
      'policy',
      'graphs',
      'schedules',
      'notify',
      'solana',
      'model',
      'exchanges',
      'chains',
      'x402',
      'wallet',
      'mcpServers',
    ]),
  )
  expect(read.chains.base.rpcUrl).toBe(env.BASE_RPC_URL)
})

test.each([
  [
    'trading: paper\npolicy:\n  maxPerDayUds: 5',
    'capstan.yaml:3: unknown key "maxPerDayUds" in policy. Did you mean "maxPerDayUsd"?',
  ],
  ['policy:\nmaxPerDayUsd: 5', ':2: unknown key "maxPerDayUsd". It belongs under policy.'],
  ['policy:\n  maxPerDayUsd: 1,000', ':2: policy.maxPerDayUsd: "1,000" could be 1000 or 1.000'],
  ['policy:\n  maxPerDayUsd: 1e3', 'not a plain amount'],
  ['policy:\n  maxPerDayUsd: -5', 'not a plain amount'],
  ['policy:\n  maxPerDayUsd:', ':2: policy.maxPerDayUsd has no value'],
  ['policy:\n  allowedAssets:', 'has no value'],
  ['policy:\n  maxPerDay:', 'has no value'],
  ['policy:\n  maxPerDayUsd: 1\n  maxperdayusd: 2', ':3: policy.maxPerDayUsd is set twice'],
  ['policy:\n  maxPerDayUsd:5', ':2: policy must hold keys with values'],
  ['policy:\n\tmaxPerDayUsd: 5', 'Indent with spaces'],
  ['trading: paper\n---\npolicy: { maxPerDayUsd: 5 }', 'Remove the "---" line'],
  ['trading: true', 'trading cannot be "true"'],
  ['contacts: { ann: 0x1234 }', '40 hex digits'],
  ['wallet: {}', 'wallet.privateKey is missing'],
  ['store: $DATABASE_URL', ':1: store holds a variable that is not expanded. Write ${DATABASE_URL}.'],
  ['store: "%DB%"', 'Write ${DB}.'],
  ['store: $HOME/a.db', ':1: store: it holds a variable'],
  ['store: db.internal:5432/capstan', 'neither a path nor a postgres:// URL'],
  ['store: postgres:/db/capstan', 'neither a path'],
  ['store: host=db dbname=capstan', 'neither a path'],
  ['store: mysql://db/capstan', 'neither a path'],
  ['tools: { workspace: $HOME/work }', 'tools.workspace: it holds a variable'],
  ['exchanges:\n  kraken:\n    apiKey: $KRAKEN_KEY', ':3: exchanges.kraken.apiKey holds a variable'],
  ['policy:\n  allowedAssets: BTC, USDT', 'Write a list: [BTC, USDT].'],
  [
    'policy:\n  allowedRecipients: [anne]',
    ':2: policy.allowedRecipients.0: "anne" is neither an address nor a contact',
  ],
  [`contacts:\n  ann: ${payee}\n  Ann: ${payee}`, ':3: contacts.Ann: it is set twice'],
  ['model:\n  baseUrl: http://127.0.0.1:1', ':2: model.baseUrl: it needs a model.provider'],
  ['chains:\n  base: { chainId: 84532 }', 'base is chain 8453'],
  ['store: ${NOT_SET}', ':1: NOT_SET is not set'],
])('refuses %j', (text, message) => {
  expect(() => parse(text)).toThrow(message)
})

test('an error never quotes a secret', () => {
  for (const text of [
    'wallet:\n  privateKey: hunter2hunter2',
    'model: { apiKey:hunter2hunter2 }',
    'model:\n  apiKey: "hunter2hunter2',
  ]) {
    expect(() => parse(text)).toThrow(/^(?!.*hunter2)capstan.yaml:\d/)
  }
})

test('a damaged file is read or refused with a line, and never crashes the reader', async () => {
  const text = CONFIG.replace(/^#.*\n/gm, '')
  const piece = fc.oneof(
    fc.constantFrom('\n', ': ', '- ', '*a', '&a ', '[', '{', '? ', '!!int ', '|', '"'),
    fc.string({ maxLength: 3 }),
  )
  await fc.assert(
    fc.property(fc.nat(text.length), fc.nat(8), fc.array(piece, { maxLength: 3 }), (at, cut, pieces) => {
      try {
        parse(text.slice(0, at) + pieces.join('') + text.slice(at + cut))
      } catch (error) {
        expect(error.message).toMatch(/^capstan.yaml:\d+: /)
      }
    }),
    { seed: 3, numRuns: 400 },
  )
})

test('an alias stands for the last anchor of its name before it', () => {
  expect(parse('policy:\n  allowedAssets: [&a BTC, *a, &a ETH, *a]').policy.allowedAssets).toEqual([
    'BTC',
    'BTC',
    'ETH',
    'ETH',
  ])
})
