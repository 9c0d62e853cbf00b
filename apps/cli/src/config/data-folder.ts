import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { locatePath } from './location.ts'

/** Where the command keeps its store, chat history and sandbox. */
export function dataFolder(env: NodeJS.ProcessEnv = process.env, platform = process.platform): string {
  if (env.CAPSTAN_HOME) return locatePath(env.CAPSTAN_HOME, '.', 'CAPSTAN_HOME')
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return join(env.XDG_DATA_HOME, 'capstan')
  if (platform === 'win32') return join(env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'capstan')
  return join(homedir(), platform === 'darwin' ? 'Library/Application Support' : '.local/share', 'capstan')
}
