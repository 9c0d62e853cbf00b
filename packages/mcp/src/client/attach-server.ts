import { inertText, type Registry, suggest, type Tool, toErrorInfo } from '@capstan/core'
import { CONFIG_KEYS, readConfig } from './config.ts'
import { createLink, type Link } from './link.ts'
import { remoteTool } from './remote-tool.ts'

/** A link to a server, whose tools are kept in a registry. */
export interface AttachedServer extends Link {
  toolCount(): number
}

/** Keeps `registry` in step with one server's tools. It connects when asked to, or at the first health check. */
export function attachServer(config: unknown, registry: Registry, warn: (message: string) => void): AttachedServer {
  const settings = readConfig(config)
  const server = `MCP server "${settings.name}"`
  for (const key of Object.keys(config as object)) {
    const hint = suggest(key, CONFIG_KEYS)
    // A misspelt `needsApproval` must not pass in silence, while other hosts' keys are expected.
    if (!CONFIG_KEYS.includes(key) && key.length > 7 && hint.startsWith('Did')) {
      warn(`The ${server} has an unknown option "${inertText(key)}". ${hint}`)
    }
  }
  // By each definition's text, so that an unchanged tool stays the same object and a bad one is reported once.
  const known = new Map<string, Tool | undefined>()

  async function adopt(listed: unknown): Promise<Tool | undefined> {
    try {
      const tool = await remoteTool(listed, settings, link)
      registry.add(tool)
      return tool
    } catch (error) {
      const name = inertText(String((listed as { name?: unknown } | null)?.name), 80)
      warn(`The tool "${name}" of the ${server} was left out. ${inertText(toErrorInfo(error).message, 500)}`)
      return undefined
    }
  }

  const link = createLink(settings, {
    onOutage: warn,
    async onTools(list) {
      const listed = new Map(list.map((entry) => [JSON.stringify(entry), entry]))
      for (const [text, tool] of known) {
        if (!listed.has(text) && known.delete(text) && tool) registry.remove(tool.name)
      }
      for (const [text, entry] of listed) if (!known.has(text)) known.set(text, await adopt(entry))
    },
  })
  return { ...link, toolCount: () => [...known.values()].filter(Boolean).length }
}
