import type { Client, PoolConfig } from 'pg'

const CONNECT_TIMEOUT_MS = 10_000
const THIS_MACHINE = /^(\/.*|localhost|127(\.\d+){3}|::1)$/i

/** How to connect from a URL. Another machine is reached over verified TLS, unless the URL or `PGSSLMODE` says otherwise. */
export function poolConfig(pg: { Client: typeof Client }, connectionString: string): PoolConfig {
  // The driver's own reading of the URL and the environment. Nothing is connected.
  const { host, ssl } = new pg.Client({ connectionString })
  const isDecided = Boolean(ssl) || process.env.PGSSLMODE === 'disable'
  return {
    connectionString,
    // What the URL says overrides this.
    ssl: isDecided || THIS_MACHINE.test(host) ? undefined : true,
    fallback_application_name: 'capstan',
    allowExitOnIdle: true,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  }
}
