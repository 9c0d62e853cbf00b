import { CapstanError, type Model, type Runtime } from '@capstan/core'
import { isUrl } from '../config/location.ts'
import { withoutPassword } from '../config/repeat-flags.ts'
import { chooseModels, modelName } from '../models/choose-models.ts'
import type { Session } from '../session/session.ts'

const MODEL_TIMEOUT_MS = 60_000

/** One thing to check. `run` resolves to what was found, or throws what is wrong. */
export interface Check {
  name: string
  run(): Promise<string>
}

/** The checks for a session's store, models, exchanges and chains. Each makes one small real request. */
export async function checksFor(session: Session): Promise<Check[]> {
  const { settings, store, runtime, toolbox } = session
  const { config, mode } = settings
  const storeCheck: Check = {
    name: 'store',
    async run() {
      const waiting = await runtime.requests()
      await store.commit({ appends: [], remove: ['cli/doctor'] })
      return `${isUrl(settings.store) ? withoutPassword(settings.store) : settings.store}, ${waiting.length} waiting for a person`
    },
  }
  const exchanges = mode === 'sandbox' ? ['sandbox'] : Object.keys(config.exchanges ?? {})
  const gas = await toolbox.find('evm_get_gas')
  const chains =
    (gas?.inputSchema as { properties?: { chain?: { enum?: string[] } } } | undefined)?.properties?.chain?.enum ?? []
  await toolbox.find('cex_get_price')
  return [
    storeCheck,
    ...(await modelChecks(session)),
    ...(exchanges.length > 0 ? exchanges : [undefined]).map((exchange) => exchangeCheck(session, exchange)),
    ...chains.map((chain) => ({
      name: `chain ${chain}`,
      run: async () => `gas costs ${(await read(runtime, 'evm_get_gas', { chain })).gasPriceGwei} gwei`,
    })),
  ]
}

async function modelChecks({ settings }: Session): Promise<Check[]> {
  const check = (model: Model): Check => ({
    name: `model ${modelName(model)}`,
    async run() {
      const request = { messages: [{ role: 'user', text: 'Say OK.' } as const], tools: [], maxOutputTokens: 16 }
      await model.generate(request, { signal: AbortSignal.timeout(MODEL_TIMEOUT_MS) })
      return 'it answers'
    },
  })
  try {
    const { lead, remote, fallbacks } = await chooseModels(settings)
    return [lead, ...(remote ? [remote] : []), ...fallbacks].map(check)
  } catch (error) {
    return [{ name: 'model', run: () => Promise.reject(error) }]
  }
}

function exchangeCheck({ runtime, settings }: Session, exchange: string | undefined): Check {
  return {
    name: exchange ? `exchange ${exchange}` : 'exchanges',
    async run() {
      const found = await read(runtime, 'cex_get_price', { symbol: 'BTC', exchange })
      const price = `${found.symbol} is ${found.price} on ${found.exchange}`
      if (settings.mode !== 'live' || !exchange) return price
      await read(runtime, 'cex_get_balances', { exchange })
      return `${price}, and the key is accepted`
    },
  }
}

async function read(runtime: Runtime, tool: string, args: object): Promise<Record<string, string>> {
  const result = await runtime.call(tool, args)
  if (result.status === 'ok') return result.output as Record<string, string>
  const { code, message } =
    result.status === 'error' ? result.error : { code: 'UNEXPECTED', message: `The call is ${result.status}.` }
  throw new CapstanError(code, message)
}
