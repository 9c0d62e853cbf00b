import type { Toolkit } from '../../packages/core/src/index.ts'
import { cexToolkit } from '../../packages/toolkit-cex/src/index.ts'
import { dexToolkit } from '../../packages/toolkit-dex/src/index.ts'
import { evmToolkit } from '../../packages/toolkit-evm/src/index.ts'
import { generalToolkit } from '../../packages/toolkit-general/src/index.ts'
import { intelToolkit } from '../../packages/toolkit-intel/src/index.ts'
import { solanaToolkit } from '../../packages/toolkit-solana/src/index.ts'
import { apiReference } from './api-reference.ts'
import { commandReference } from './command-reference.ts'
import { errorReference } from './error-reference.ts'
import { GENERATED } from './markdown.ts'
import { publicApi } from './public-api.ts'
import { routeReference } from './route-reference.ts'
import { settingReference } from './setting-reference.ts'
import { toolReference } from './tool-reference.ts'

type Named = [name: string, text: string]

/** The text of every generated page, by its path from the root. */
export function generatedPages(): Record<string, string> {
  const [api, tools] = [apiPages(), toolPages()]
  const pages: Named[] = [
    [
      'index',
      `# Functions and tools\n\n${GENERATED}\n\n## Functions\n\n${links(api)}\n\n## Tools\n\n${links(tools)}\n`,
    ],
    ['commands', commandReference()],
    ['settings', settingReference()],
    ['routes', routeReference()],
    ['errors', errorReference()],
    ...api,
    ...tools,
  ]
  return Object.fromEntries(pages.map(([name, text]) => [`docs/reference/${name}.md`, text]))
}

function links(pages: Named[]): string {
  return pages.map(([name]) => `- [${name.split('/')[1]}](${name}.md)`).join('\n')
}

function apiPages(): Named[] {
  const api = publicApi()
  const names = new Set(api.map(({ packageName }) => packageName))
  return [...names].map((name) => [name.replace('@capstan', 'api'), apiReference(name, api)])
}

/** No tool is called, so no key or address is used. */
function toolPages(): Named[] {
  const wallet = `0x${'1'.repeat(64)}` as const
  const chains =
    'Actions exist once `wallet` is given. `chain` takes the names in your `chains`; these are the defaults.'
  const toolkits: [string, Toolkit, string][] = [
    [
      'toolkit-cex',
      cexToolkit({ trading: 'paper' }),
      "This is `cexToolkit({ trading: 'paper' })`. Tools of an account exist once `trading` is given, and `exchange` takes the names in your `exchanges`.",
    ],
    ['toolkit-dex', dexToolkit({ wallet }), chains],
    [
      'toolkit-evm',
      evmToolkit({
        wallet,
        contracts: { staking: { address: `0x${'1'.repeat(40)}`, abi: ['function claim()'], writes: ['claim'] } },
        x402: { hosts: { 'api.example.com': { maxUsd: '0.10', maxPerDayUsd: '5' } } },
      }),
      `${chains} The last two tools need \`contracts\` and \`x402\`; here each has one entry.`,
    ],
    [
      'toolkit-general',
      generalToolkit({
        workspace: '.',
        shell: true,
        python: true,
        search: { provider: 'brave', apiKey: 'placeholder-key' },
        webhooks: { alerts: { url: 'https://example.invalid/hook', kind: 'slack' } },
      }),
      'Every option is on here, with one webhook named `alerts`. Files, shell, Python, search and messages exist only once their option is given.',
    ],
    ['toolkit-intel', intelToolkit(), 'Every tool always exists. One whose key is missing says so when it is called.'],
    ['toolkit-solana', solanaToolkit({ wallet: () => undefined }), 'Actions exist once `wallet` is given.'],
  ]
  return toolkits.map(([name, toolkit, made]) => [`tools/${name}`, toolReference(name, toolkit, made)])
}
