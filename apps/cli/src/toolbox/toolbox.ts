import { join } from 'node:path'
import { createRegistry, type Registry, type Tool, toErrorInfo } from '@capstan/core'
import { dataFolder } from '../config/data-folder.ts'
import type { Settings } from '../config/settings.ts'
import type { GraphFile } from '../graph-files/load-graphs.ts'
import { warn } from '../terminal/output.ts'
import { chooseEmbedder } from './embedder.ts'
import { once } from './once.ts'

/** The command's tools. Each group is loaded when it is first needed, so a price question pays for one toolkit. */
export interface Toolbox {
  /** What has been loaded so far. It is live. */
  registry: Registry
  /** Loads no more than it takes to find a tool. */
  find(name: string): Promise<Tool | undefined>
  /** Loads the exchanges and the chains. */
  loadVenues(): Promise<void>
  /** Loads every group, and connects to the MCP servers. */
  loadAll(): Promise<Registry>
  close(): Promise<void>
}

/** The tools that the user's files export come first. A command that loads no files connects to no MCP server. */
export async function createToolbox(settings: Settings, files: readonly GraphFile[] | undefined): Promise<Toolbox> {
  const hasServers = files && (settings.config.mcpServers || settings.flags.mcpConfig)
  const mcp = hasServers && (await (await import('../config/mcp-servers.ts')).readMcpServers(settings))
  const own = files?.flatMap((file) => file.tools) ?? []
  const registry = createRegistry(own, {
    embedder: await chooseEmbedder(settings),
    cacheFile: join(dataFolder(settings.env), 'embeddings.cache'),
    onError: (error) => warn(`Tool search had trouble with its embeddings: ${toErrorInfo(error).message}`),
  })
  let disconnect: (() => Promise<void>) | undefined
  const exchanges = once(async () => registry.add((await import('./exchange-tools.ts')).exchangeTools(settings)))
  const chains = once(async () => registry.add(...(await (await import('./chain-tools.ts')).chainTools(settings))))
  const solana = once(async () => registry.add(await (await import('./solana-tools.ts')).solanaTools(settings)))
  const everyday = once(async () =>
    registry.add(...(await import('./everyday-tools.ts')).everydayTools(settings, files ?? [])),
  )
  const servers = once(async () => {
    if (!mcp) return
    const { tools, close } = await (await import('./mcp-tools.ts')).mcpTools(mcp)
    disconnect = close
    registry.add(tools)
  })

  return {
    registry,
    async find(name) {
      const groups = { cex: exchanges, evm: chains, dex: chains, lend: chains, x402: chains, sol: solana }
      const likely = Object.entries(groups).find(([prefix]) => name.startsWith(`${prefix}_`))?.[1] ?? everyday
      for (const load of [likely, exchanges, chains, solana, everyday, servers]) if (!registry.get(name)) await load()
      return registry.get(name)
    },
    async loadVenues() {
      for (const load of [exchanges, chains, solana]) await load()
    },
    async loadAll() {
      for (const load of [exchanges, chains, solana, everyday, servers]) await load()
      return registry
    },
    close: async () => disconnect?.(),
  }
}
