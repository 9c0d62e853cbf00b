import { CapstanError, type Tool, type ToolContext, type Toolkit, toErrorInfo } from '@capstan/core'
import { intelToolkit } from '@capstan/toolkit-intel'

const HINTS = {
  Bitquery: 'Set BITQUERY_ACCESS_TOKEN in .env.',
  'OKX DEX': 'Set OKX_DEX_API_KEY, OKX_DEX_SECRET and OKX_DEX_PASSPHRASE in .env.',
}

/** Token intelligence, with the keys of the environment. */
export function intelTools(env: NodeJS.ProcessEnv): Toolkit {
  const { OKX_DEX_API_KEY: apiKey = '', OKX_DEX_SECRET: secret = '', OKX_DEX_PASSPHRASE: passphrase = '' } = env
  const toolkit: Toolkit = intelToolkit({
    goplus: goplusOptions(env),
    bitquery: { token: env.BITQUERY_ACCESS_TOKEN ?? '', baseUrl: env.BITQUERY_BASE_URL || undefined },
    okx: { apiKey, secret, passphrase, baseUrl: env.OKX_DEX_BASE_URL || undefined },
  })
  return Object.fromEntries(Object.entries(toolkit).map(([key, tool]) => [key, tool && namingVariables(tool)]))
}

/** Where GoPlus is, and its keys if both are set. It also answers without them. */
export function goplusOptions(env: NodeJS.ProcessEnv): { appKey?: string; appSecret?: string; baseUrl?: string } {
  const { GOPLUS_APP_KEY: appKey, GOPLUS_APP_SECRET: appSecret } = env
  return { baseUrl: env.GOPLUS_BASE_URL || undefined, ...(appKey && appSecret && { appKey, appSecret }) }
}

/** The toolkit asks for a missing key by its option, which a user of the command has no way to set. */
function namingVariables(tool: Tool): Tool {
  if (tool.kind !== 'function') return tool
  return {
    ...tool,
    async execute(args: unknown, context: ToolContext) {
      try {
        return await tool.execute(args, context)
      } catch (error) {
        const { code, message } = toErrorInfo(error)
        const [service, hint] = Object.entries(HINTS).find(([service]) => message.includes(service)) ?? []
        if (code !== 'MISSING_KEY' || !service) throw error
        throw new CapstanError(code, `The key for ${service} is missing or incomplete.`, {
          hint,
        })
      }
    },
  }
}
