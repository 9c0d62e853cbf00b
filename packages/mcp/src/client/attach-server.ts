import { CapstanError, inertText, type Registry, suggest, type Tool, toErrorInfo } from '@capstan/core'
import { readConfig, type Settings } from './config.ts'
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

  let isConnecting = false
  let hasListed = false
  let refusal: CapstanError | undefined

  const link = createLink(settings, {
    onOutage: warn,
    async onTools(all) {
      if (!hasListed) refusal = strayName(settings, all.map(nameOf))
      hasListed = true
      if (refusal) {
        if (!isConnecting) warn(refusal.message)
        return void link.close()
      }
      const list = all.filter((entry) => isOffered(settings, nameOf(entry)))
      const listed = new Map(list.map((entry) => [JSON.stringify(entry), entry]))
      for (const [text, tool] of known) {
        if (!listed.has(text) && known.delete(text) && tool) registry.remove(tool.name)
      }
      for (const [text, entry] of listed) if (!known.has(text)) known.set(text, await adopt(entry))
    },
  })

  async function connect(): Promise<void> {
    isConnecting = true
    try {
      await link.connect()
    } catch (error) {
      throw refusal ?? error
    } finally {
      isConnecting = false
    }
    if (refusal) throw refusal
  }

  return {
    ...link,
    connect,
    problem: () => refusal?.message ?? link.problem(),
    toolCount: () => [...known.values()].filter(Boolean).length,
  }
}

function isOffered({ includeTools, excludeTools }: Settings, name: string): boolean {
  return (includeTools?.includes(name) ?? true) && !excludeTools?.includes(name)
}

/** The error for a guard that names no tool of the server, and so would leave the tool that was meant unguarded. */
function strayName(settings: Settings, names: string[]): CapstanError | undefined {
  const shown = names.map((name) => inertText(name, 256))
  for (const option of ['needsApproval', 'readOnly', 'includeTools', 'excludeTools'] as const) {
    const given = settings[option]
    for (const name of typeof given === 'object' ? given : []) {
      if (names.includes(name)) continue
      const hint = suggest(name, shown)
      // A tool that is to be left out may be gone from the server, which does no harm.
      if (option === 'excludeTools' && !hint.startsWith('Did')) continue
      const message = `${option} names "${inertText(name)}", which the MCP server "${settings.name}" does not have.`
      return new CapstanError('MCP_INVALID_CONFIG', message, { hint })
    }
  }
  return undefined
}

function nameOf(listed: unknown): string {
  const name = (listed as { name?: unknown } | null)?.name
  return typeof name === 'object' ? JSON.stringify(name) : String(name)
}
