import type { ResolveHookSync } from 'node:module'
import type { SolanaOptions } from '@capstan/toolkit-solana'
import type { Settings } from '../config/settings.ts'
import { libFolder } from '../own-files.ts'
import { type ChainOptions, onSandbox, sandboxChain, sandboxExchange, sandboxSolana } from '../toolbox/sandbox.ts'

type Options = Record<string, unknown>

const TOOLKIT = /^@capstan\/toolkit-(cex|evm|dex|solana)$/
const OWN_CODE = new URL('..', libFolder).href
const REWRITERS = 'capstan.sandbox-options'

/**
 * A hook that gives a user's file the exchange, EVM, DEX and Solana toolkits with the sandbox in the place of the
 * exchanges, chains and wallet that it names. Its other options stand, so a toolkit that only reads still only reads.
 */
export function sandboxedImports(settings: Settings): ResolveHookSync {
  const onChain = async () => {
    const sandbox = await sandboxChain(settings)
    return (own: ChainOptions): ChainOptions => ({
      ...onSandbox(sandbox, own),
      ...(!own.wallet && { wallet: undefined }),
      ...(!own.contracts && { contracts: undefined }),
      ...(!own.x402 && { x402: undefined }),
    })
  }
  const onExchange = () => {
    const exchanges = { sandbox: sandboxExchange(settings) }
    return (own: Options): Options => ({ ...own, exchanges, trading: own.trading && 'live', paper: undefined })
  }
  const onSolana = async () => {
    const move = await sandboxSolana(settings)
    return (own: SolanaOptions): SolanaOptions => ({ ...move(own), ...(!own.wallet && { wallet: undefined }) })
  }
  const rewriters = { cex: onExchange, evm: onChain, dex: onChain, solana: onSolana }
  Object.assign(globalThis, { [Symbol.for(REWRITERS)]: rewriters })

  return (specifier, context, next) => {
    const resolved = next(specifier, context)
    const kind = TOOLKIT.exec(specifier)?.[1]
    if (!kind || context.parentURL?.startsWith(OWN_CODE)) return resolved
    const source = `export * from ${JSON.stringify(resolved.url)}
      import { ${kind}Toolkit as make } from ${JSON.stringify(resolved.url)}
      const rewrite = await globalThis[Symbol.for('${REWRITERS}')].${kind}()
      export const ${kind}Toolkit = (options = {}) => make(rewrite(options))`
    return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true }
  }
}
