import { CapstanError, inertText } from '@capstan/core'
import type { MiddlewareHandler } from 'hono'
import type { Settings } from '../options.ts'

/** Refuses a foreign `Host` (DNS rebinding) and a foreign `Origin` (another site's page in the user's browser). */
export function sameSite({ hosts, origins }: Pick<Settings, 'hosts' | 'origins'>): MiddlewareHandler {
  return (c, next) => {
    const host = (c.req.header('host') ?? new URL(c.req.url).host).toLowerCase()
    if (!hosts.includes(host.replace(/:\d+$/, ''))) {
      throw new CapstanError('FOREIGN_HOST', `This server does not answer to the host "${inertText(host)}".`, {
        hint: 'Use the address that it printed, or add the name to its `hosts` option.',
      })
    }
    const origin = c.req.header('origin')
    if (origin !== undefined && ![`http://${host}`, `https://${host}`, ...origins].includes(origin)) {
      throw new CapstanError('FOREIGN_ORIGIN', `Pages from "${inertText(origin)}" may not call this server.`, {
        hint: 'If that site is yours, add it to the `origins` option.',
      })
    }
    return next()
  }
}
