import { CapstanError, checkOptions, type Mode, type Runtime, suggest } from '@capstan/core'
import type { Backtester } from './backtests/backtester.ts'
import { checkHooks, type Hook } from './hooks/hook.ts'
import type { Authenticate } from './http/authenticate.ts'

/** Options of `createHandler`. */
export interface HandlerOptions {
  /** Maps a request to its caller. Every route but `/health`, `/hooks` and `/openapi.json` goes through it. */
  authenticate: Authenticate
  /** The path that the handler is mounted under, such as `/api/capstan`. Default: the root. */
  basePath?: string
  /** The host names that it answers to, without ports. Others get 403, which defeats DNS rebinding. Default: `localhost`, `127.0.0.1` and `[::1]`. */
  hosts?: readonly string[]
  /** Other origins whose pages may call it, such as `https://app.example.com`. Default: none. */
  origins?: readonly string[]
  /** The name of the graph to chat with: an agent, or a graph that takes `{ question }` and gives `{ answer }`. */
  chat?: string
  /** Example questions, for a client to offer in an empty chat. */
  suggestions?: readonly string[]
  /** The mode that the toolkits trade in. It is shown to clients, is the default of `/spending`, and changes no toolkit. */
  mode?: Mode
  /** False refuses `POST /tools/{name}/call`, so that tools are reached only through graphs. Default true. */
  directCalls?: boolean
  /** Alert hooks by name. Each is served at `POST /hooks/NAME/SECRET`, under any host name. */
  hooks?: Record<string, Hook>
  /** Runs the operator's backtests. Default: there are none. */
  backtester?: Backtester
  /** Default 1 MiB. */
  maxBodyBytes?: number
  /** For each caller, in each process. Requests without credentials share one count. Default 1,200. */
  maxRequestsPerMinute?: number
  /** Open event streams, for each caller. Default 256. */
  maxStreams?: number
  /** How often an idle stream sends a comment. One that goes unread for four beats is dropped. Default 15 seconds. */
  heartbeatMs?: number
  /** Aborting it ends every stream and answers later requests with 503. */
  signal?: AbortSignal
  /** Receives the errors behind 5xx replies, whose text clients never see, and why alerts were refused. Default: a process warning. */
  onError?(error: unknown): void
}

/** The options with their defaults filled in. */
export type Settings = ReturnType<typeof toSettings>

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']
const OPTIONS: (keyof HandlerOptions)[] = [
  'authenticate',
  'basePath',
  'hosts',
  'origins',
  'chat',
  'suggestions',
  'mode',
  'directCalls',
  'hooks',
  'backtester',
  'maxBodyBytes',
  'maxRequestsPerMinute',
  'maxStreams',
  'heartbeatMs',
  'signal',
  'onError',
]

/** Checks the options and fills in their defaults. `others` names those that the caller reads itself. */
export function toSettings(runtime: Runtime, options: HandlerOptions, others: readonly string[] = []) {
  if (typeof options?.authenticate !== 'function') {
    throw new CapstanError('INVALID_OPTION', 'The handler has no `authenticate` function.', {
      hint: 'Pass one that maps a request to a user, or `bearerToken(token)`.',
    })
  }
  checkOptions(options, [...OPTIONS, ...others], { of: 'The server' })
  // The text "false", from an environment variable, must not leave direct calls on.
  if (typeof (options.directCalls ?? true) !== 'boolean') {
    throw new CapstanError('INVALID_OPTION', '`directCalls` takes true or false.')
  }
  const names = runtime.graphs.map((graph) => graph.name)
  if (options.chat !== undefined && !names.includes(options.chat)) {
    throw new CapstanError('INVALID_OPTION', `\`chat\` names "${options.chat}", which this runtime does not have.`, {
      hint: suggest(options.chat, names),
    })
  }
  checkHooks(runtime, options.hooks ?? {}, (options as { token?: string }).token)
  return {
    ...options,
    basePath: `/${options.basePath ?? ''}`.replace(/^\/+/, '/').replace(/\/$/, ''),
    hosts: (options.hosts ?? LOOPBACK).map((host) => host.toLowerCase()),
    origins: options.origins ?? [],
    maxBodyBytes: positive('maxBodyBytes', options.maxBodyBytes ?? 1024 * 1024),
    maxRequestsPerMinute: positive('maxRequestsPerMinute', options.maxRequestsPerMinute ?? 1200),
    maxStreams: positive('maxStreams', options.maxStreams ?? 256),
    heartbeatMs: positive('heartbeatMs', options.heartbeatMs ?? 15_000),
    onError: options.onError ?? ((error: unknown) => process.emitWarning(error instanceof Error ? error : `${error}`)),
  }
}

function positive(name: string, value: number): number {
  if (value > 0) return value
  throw new CapstanError('INVALID_OPTION', `\`${name}\` is ${value}.`, { hint: 'Give a number above zero.' })
}
