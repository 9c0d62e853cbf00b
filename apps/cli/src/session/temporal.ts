import { CapstanError, type Runtime, registerSecret } from '@capstan/core'
import { readText } from '../config/read-text.ts'
import type { Settings } from '../config/settings.ts'
import type { TemporalFlags } from '../program/flags.ts'
import { optionalPackage } from './optional-package.ts'
import type { StoredOptions } from './session.ts'

type Temporal = typeof import('@capstan/temporal')
type Connection = Parameters<Temporal['temporalRuntime']>[0]['temporal']

/** The Temporal package and how to reach the server, if the flags or the configuration name one. */
export async function temporalFor(
  flags: TemporalFlags,
  { config, env, folder }: Settings,
): Promise<[Temporal, Connection] | undefined> {
  const address = flags.temporal ?? config.temporal?.address
  const { namespace = config.temporal?.namespace, taskQueue = config.temporal?.taskQueue } = flags
  const [ca, cert, key] = await Promise.all(
    [flags.tlsCa, flags.tlsCert, flags.tlsKey].map((path) => path && readText(path)),
  )
  const tls = ca || cert || key ? { ca, cert, key } : (flags.tls ?? config.temporal?.tls)
  if (!address) {
    if (!(namespace || taskQueue || tls || config.temporal?.apiKey)) return undefined
    throw new CapstanError('USAGE', 'Temporal options were given, and no address.', {
      hint: 'Add --temporal HOST:PORT.',
    })
  }
  const apiKey = config.temporal?.apiKey ?? (env.TEMPORAL_API_KEY || undefined)
  registerSecret(apiKey)
  return [await optionalPackage<Temporal>('temporal', folder), { address, namespace, taskQueue, tls, apiKey }]
}

/** Makes a runtime whose runs Temporal schedules, where one is asked for. */
export function scheduledRuntime(
  flags: TemporalFlags,
): (options: StoredOptions, settings: Settings) => Promise<Runtime | undefined> {
  return async (options, settings) => {
    const [library, temporal] = (await temporalFor(flags, settings)) ?? []
    return temporal && library?.temporalRuntime({ ...options, temporal })
  }
}
