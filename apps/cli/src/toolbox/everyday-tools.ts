import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, join, sep } from 'node:path'
import type { Toolkit } from '@capstan/core'
import { generalToolkit } from '@capstan/toolkit-general'
import { dataFolder } from '../config/data-folder.ts'
import { invalidConfig } from '../config/invalid-config.ts'
import { resolvePath } from '../config/location.ts'
import type { Settings } from '../config/settings.ts'
import type { GraphFile } from '../graph-files/load-graphs.ts'
import { intelTools } from './intel-tools.ts'

/** The general toolkit and, outside the sandbox, token intelligence. Local mode leaves out whatever uses a web service. */
export function everydayTools(settings: Settings, files: readonly GraphFile[]): Toolkit[] {
  const { config, configPath, env, flags, folder, mode, store } = settings
  const { workspace, shell, python, webhooks } = config.tools ?? {}
  const offline = (flags.mode ?? config.model?.mode) === 'local'
  const provider = env.BRAVE_API_KEY ? 'brave' : 'tavily'
  const apiKey = env.BRAVE_API_KEY || env.TAVILY_API_KEY
  // Whoever can write these files can change the limits, or start a program.
  const protect = [
    configPath,
    isAbsolute(store) && store,
    flags.mcpConfig && resolvePath('.', flags.mcpConfig),
    typeof config.mcpServers === 'string' && resolvePath(folder, config.mcpServers),
  ].filter((path) => typeof path === 'string')
  const root = workspace ? resolvePath(folder, workspace) : join(dataFolder(env), 'workspace')
  refuseCodeIn(root, files)
  const general = generalToolkit({
    workspace: root,
    protect,
    shell,
    python,
    ...(offline ? { weather: false } : { webhooks, search: apiKey ? { provider, apiKey } : undefined }),
  })
  return mode === 'sandbox' || offline ? [general] : [general, intelTools(env)]
}

/** A model that can write beside a graph's file can change what it imports, and so run code beside the keys. */
function refuseCodeIn(workspace: string, files: readonly GraphFile[]): void {
  if (!existsSync(workspace)) return
  const inside = join(realpathSync(workspace), sep)
  const exposed = files.find(({ path }) => realpathSync(path).startsWith(inside))
  if (!exposed) return
  const problem = `it holds ${exposed.path}, so a model could change code that runs with your keys.`
  throw invalidConfig('tools.workspace', problem, 'Give the workspace a folder of its own.')
}
