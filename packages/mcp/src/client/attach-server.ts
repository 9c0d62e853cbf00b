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
      const name = inertText(nameOf(listed), 80)
      warn(`The tool "${name}" of the ${server} was left out. ${inertText(toErrorInfo(error).message, 500)}`)
      return undefined
    }
  }

  const unchecked = new Set(typeof settings.needsApproval === 'object' ? settings.needsApproval : [])

  /** Only a warning, and only once: a server may add the tool later. */
  function checkApprovalNames(list: unknown[]): void {
    const names = list.map((entry) => inertText(nameOf(entry), 256))
    for (const name of unchecked) {
      if (!names.includes(name)) {
        warn(
          `The ${server} has no tool "${name}", so naming it in needsApproval guards nothing. ${suggest(name, names)}`,
        )
      }
    }
    unchecked.clear()
  }

  const link = createLink(settings, {
    onOutage: warn,
    async onTools(list) {
      checkApprovalNames(list)
      const listed = new Map(list.map((entry) => [JSON.stringify(entry), entry]))
      for (const [text, tool] of known) {
        if (!listed.has(text) && known.delete(text) && tool) registry.remove(tool.name)
      }
      for (const [text, entry] of listed) if (!known.has(text)) known.set(text, await adopt(entry))
    },
  })
  return { ...link, toolCount: () => [...known.values()].filter(Boolean).length }
}

function nameOf(listed: unknown): string {
  const name = (listed as { name?: unknown } | null)?.name
  return typeof name === 'object' ? JSON.stringify(name) : String(name)
}
