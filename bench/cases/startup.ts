import { match } from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bestPeer, type Case, type Row, type Sample, type Setting } from '../harness/case.ts'
import { fromRoot, inFolder, node, ourFlags } from '../harness/process.ts'

const PRICE = '54321'
const reportMemory = ['--require', fromRoot('bench/subjects/report-memory.cjs')]

function coldImport(setting: Setting): Case {
  const row = (label: string, exported: string, peer = true): Row => ({
    label,
    peer,
    measure: () =>
      inFolder(async (home) => {
        const program = `const [cpu, start] = [process.cpuUsage(), performance.now()]
          const loaded = await import('${label}')
          const [{ user, system }, wall] = [process.cpuUsage(cpu), performance.now() - start]
          if (typeof loaded.${exported} !== 'function') throw new Error('It has no ${exported}.')
          console.log(JSON.stringify({ value: (user + system) / 1000, wall, peakMb: process.resourceUsage().maxRSS / 1024 }))`
        const args = [...(peer ? [] : ourFlags(setting)), '--input-type=module', '-e', program]
        return JSON.parse((await node(args, { cwd: fromRoot(peer ? 'bench/peers' : 'examples'), home })).stdout)
      }),
  })
  const rows = [
    row('@capstan/core', 'createRuntime', false),
    row('ai', 'generateText'),
    row('@langchain/langgraph', 'StateGraph'),
    row('@mastra/core/workflows', 'createWorkflow'),
    row('@openai/agents', 'Agent'),
  ]
  const judge: Case['judge'] = (median) => {
    const { label, value } = bestPeer(rows, median)
    return [
      { claim: `Cold import: lead over ${label}`, measured: value / median('@capstan/core'), unit: '×', atLeast: 5 },
    ]
  }
  return { name: 'import', title: 'Cold import', unit: 'ms', rounds: 5, peers: true, inReadme: true, rows, judge }
}

/** Times a whole process, and checks what it printed. */
async function timed(args: string[], cwd: string, expected: RegExp): Promise<Sample> {
  const { stdout, report, wallMs } = await node(args, { cwd })
  match(stdout, expected)
  return { value: wallMs, peakMb: report ? Number(report) : undefined }
}

/** Times a process that fetches one price from an exchange that is already running, here. */
function askingPrice(args: (url: string) => string[]): () => Promise<Sample> {
  return () =>
    inFolder(async (folder) => {
      const { startExchange } = await import('../../packages/sandbox/src/exchange/index.ts')
      const exchange = await startExchange()
      try {
        exchange.setPrice('BTC/USDT', PRICE)
        const config = { trading: 'off', exchanges: { binance: { baseUrl: exchange.url } } }
        writeFileSync(join(folder, 'capstan.yaml'), JSON.stringify(config))
        return await timed([...reportMemory, ...args(exchange.url)], folder, /54,?321/)
      } finally {
        await exchange.close()
      }
    })
}

/** How long a user waits before anything has warmed up. */
export function startupCases(setting: Setting): Case[] {
  const capstan = [...ourFlags(setting), fromRoot(setting.source ? 'apps/cli/src/main.ts' : 'apps/cli/dist/capstan.js')]
  const [ask, bare] = ['capstan ask "price of BTC"', 'A bare ccxt script']
  return [
    coldImport(setting),
    {
      name: 'cli-help',
      title: "The command's help, wall time",
      unit: 'ms',
      rounds: 15,
      rows: [
        { label: 'capstan --help', measure: () => inFolder((cwd) => timed([...capstan, '--help'], cwd, /approve/)) },
        {
          label: 'An empty script',
          measure: () => inFolder((cwd) => timed([fromRoot('bench/subjects/empty.cjs')], cwd, /^$/)),
        },
      ],
      judge: (median) => [
        {
          claim: '`capstan --help` against an empty Node process',
          measured: median('capstan --help') / median('An empty script'),
          unit: '×',
          atMost: 2,
        },
      ],
    },
    {
      name: 'cli-price',
      title: 'A cold price question, wall time',
      unit: 'ms',
      rounds: 5,
      rows: [
        { label: ask, measure: askingPrice(() => [...capstan, 'ask', 'price of BTC']) },
        { label: bare, measure: askingPrice((url) => [fromRoot('bench/subjects/bare-ccxt.mjs'), url]) },
      ],
      judge: (median) => [
        {
          claim: 'Cold price question against bare ccxt: time',
          measured: median(ask) / median(bare),
          unit: '×',
          below: 1,
        },
        {
          claim: 'Cold price question against bare ccxt: memory',
          measured: median(ask, 'peakMb') / median(bare, 'peakMb'),
          unit: '×',
          below: 1,
        },
      ],
    },
  ]
}
