import { CapstanError, checkOptions } from '@capstan/core'
import { calculate } from './calculator/calculate.ts'
import { fileTools } from './files/file-tools.ts'
import { workspaces } from './files/workspace.ts'
import { noteTools } from './notes/note-tools.ts'
import { type ProgramOptions, runPython, runShell } from './process/program-tools.ts'
import { getTime } from './time/get-time.ts'
import { getTimeBetween } from './time/get-time-between.ts'
import { getWeather, type WeatherOptions } from './web/get-weather.ts'
import { type SearchOptions, searchWeb } from './web/search-web.ts'
import { sendMessage, type Webhook } from './web/send-message.ts'

/** Options of {@link generalToolkit}. */
interface GeneralOptions {
  /**
   * The one folder that file tools can reach. Without it there are no file tools. They handle UTF-8 text of up to 5 MB,
   * write without approval, and cannot change a file that holds a registered secret. Give it a folder of its own: the
   * checks do not hold against another process that swaps links meanwhile.
   */
  workspace?: string | ((user: string | undefined) => string)
  /**
   * Files and folders to keep out of the file tools' reach, beyond `.env`, `capstan.yaml`, databases and the like.
   * `.git`, `.ssh`, `.aws`, `.npmrc`, `.netrc`, `node_modules` and any file with a second hard link are out of reach
   * too.
   */
  protect?: readonly string[]
  /**
   * Adds a tool that runs shell commands in `workspace` (or else the current folder), each after approval. It is not a
   * sandbox. A command has all the rights of your process, but only its `PATH`, locale, `TZ` and `TMPDIR`. The first
   * 8,000 characters of each stream are returned. For Linux and macOS.
   */
  shell?: boolean | ProgramOptions
  /** As `shell`, for Python code. It runs isolated, so it imports nothing from the workspace. */
  python?: boolean | ProgramOptions
  /** Adds web search. */
  search?: SearchOptions
  /** False leaves the weather tool out, and with it the only network use that is on by default. */
  weather?: boolean | WeatherOptions
  /**
   * Adds a tool that sends messages to these webhooks, by name. A model never sees a URL. A message is sent without
   * approval, at most once, and with mentions off.
   */
  webhooks?: Readonly<Record<string, Webhook>>
  /** The zone of times for which none is named. Default `UTC`. */
  timeZone?: string
}

type GeneralTools = ReturnType<typeof generalToolkit>

declare module '@capstan/core' {
  interface KnownTools {
    general_calculate: GeneralTools['calculate']
    general_get_time: GeneralTools['getTime']
    general_get_time_between: GeneralTools['getTimeBetween']
    general_record_note: GeneralTools['recordNote']
    general_recall_notes: GeneralTools['recallNotes']
    general_forget_note: GeneralTools['forgetNote']
    general_get_weather: GeneralTools['getWeather']
    general_list_files: GeneralTools['listFiles']
    general_read_file: GeneralTools['readFile']
    general_write_file: GeneralTools['writeFile']
    general_edit_file: GeneralTools['editFile']
    general_run_shell: GeneralTools['runShell']
    general_run_python: GeneralTools['runPython']
    general_search_web: GeneralTools['searchWeb']
    general_send_message: GeneralTools['sendMessage']
  }
}

const OPTIONS = ['workspace', 'protect', 'shell', 'python', 'search', 'weather', 'webhooks', 'timeZone']

/**
 * Everyday tools. The calculator, dates, notes and weather need no set-up; each other tool exists once its option is
 * given. Notes are kept in the store, apart for each user. The clients of Open-Meteo, Brave, Tavily, Slack and Discord
 * were tested only against stand-ins.
 *
 * @example
 * createRuntime({ tools: [generalToolkit({ workspace: './workspace' })] })
 */
export function generalToolkit(options: GeneralOptions = {}) {
  const { workspace, protect = [], shell, python, search, weather = true, webhooks = {}, timeZone = 'UTC' } = options
  checkOptions(options, OPTIONS, { of: 'generalToolkit' })
  if (search) checkOptions(search, ['provider', 'apiKey', 'baseUrl'], { of: 'search' })
  const files = workspace ? workspaces(workspace, protect) : undefined
  const programs = workspaces(workspace || '.', protect)
  return {
    calculate: calculate(),
    getTime: getTime(timeZone),
    getTimeBetween: getTimeBetween(timeZone),
    ...noteTools(),
    ...(weather && { getWeather: getWeather(settings('weather', weather)) }),
    ...(files && fileTools(files)),
    ...(shell && { runShell: runShell(programs, settings('shell', shell)) }),
    ...(python && { runPython: runPython(programs, settings('python', python)) }),
    ...(search && { searchWeb: searchWeb(search) }),
    ...(Object.keys(webhooks).length > 0 && { sendMessage: sendMessage(webhooks) }),
  }
}

const PROGRAM_SETTINGS = ['timeoutMs', 'executable']
const SETTINGS = { shell: PROGRAM_SETTINGS, python: PROGRAM_SETTINGS, weather: ['baseUrl', 'geocodingUrl'] }

function settings<Options extends object>(name: keyof typeof SETTINGS, value: true | Options): Partial<Options> {
  if (value === true) return {}
  // The text "false", from an environment variable, must not turn the shell on.
  if (typeof value !== 'object') throw new CapstanError('INVALID_OPTION', `"${name}" takes true, false or an object.`)
  checkOptions(value, SETTINGS[name], { of: name })
  return value
}
