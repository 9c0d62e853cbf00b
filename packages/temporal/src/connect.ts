import { CapstanError, registerSecret } from '@capstan/core'
import type { ConnectionOptions } from '@temporalio/client'
import type { RunRef } from './workflow.ts'

/** Which Temporal to use. Runtimes and workers of one store must agree on the namespace and task queue. */
export interface TemporalConnectionOptions {
  /** `HOST:PORT`. The port is usually 7233. */
  address: string
  /** Default `default`. */
  namespace?: string
  /** Use one queue for each store. Default `capstan`. */
  taskQueue?: string
  /** Certificates are PEM. `cert` with `key` is mutual TLS. Default: on when there is an `apiKey`. */
  tls?: boolean | { ca?: Pem; cert?: Pem; key?: Pem; serverName?: string }
  /** Sent as a bearer token. */
  apiKey?: string
}

type Pem = string | Uint8Array

/** A checked connection to Temporal. */
export interface Scheduler {
  namespace: string
  taskQueue: string
  /** For opening a worker's own connection. */
  settings: Pick<ConnectionOptions, 'address' | 'tls'> & { apiKey?: string }
  /** Has a worker drive the run soon. Safe to repeat. */
  wake(run: RunRef): Promise<void>
  close(): Promise<void>
}

const DEADLINE_MS = 10_000
const WORKFLOW_ID_CHARS = 200

/** Connects, and fails at once for a wrong address, key or namespace. */
export async function connect(options: TemporalConnectionOptions): Promise<Scheduler> {
  const settings = toSettings(options)
  const { namespace = 'default', taskQueue = 'capstan' } = options
  const { Connection, WorkflowClient, defaultGrpcRetryOptions, makeGrpcRetryInterceptor } = await import(
    '@temporalio/client'
  )
  // Few retries: a caller hears the real reason in under a second, and the sweep makes up for a signal that fails.
  const retry = makeGrpcRetryInterceptor(defaultGrpcRetryOptions({ maxAttempts: 3 }))
  const connection = Connection.lazy({ ...settings, interceptors: [retry] })

  async function call(request: () => Promise<unknown>): Promise<void> {
    try {
      await connection.withDeadline(Date.now() + DEADLINE_MS, request)
    } catch (error) {
      throw toTemporalError(error, options)
    }
  }

  try {
    await call(() => connection.workflowService.describeNamespace({ namespace }))
  } catch (error) {
    await connection.close()
    throw error
  }
  const client = new WorkflowClient({ connection, namespace })
  return {
    namespace,
    taskQueue,
    settings,
    async wake({ id, user }) {
      const workflowId = await workflowIdOf(taskQueue, { id, user })
      const start = { workflowId, taskQueue, args: [{ id, user }], signal: 'wake' }
      await call(() => client.signalWithStart('capstanRun', start))
    },
    close: () => connection.close(),
  }
}

/** `QUEUE/ID` or `QUEUE/USER/ID`, so that a run can be found in Temporal's UI. A long one ends in a hash. */
async function workflowIdOf(taskQueue: string, { id, user }: RunRef): Promise<string> {
  const parts = user === undefined ? [taskQueue, id] : [taskQueue, user, id]
  const name = parts.map((part) => encodeURIComponent(part)).join('/')
  if (name.length <= WORKFLOW_ID_CHARS) return name
  const hash = Buffer.from(await crypto.subtle.digest('SHA-256', Buffer.from(name))).toString('base64url')
  return `${name.slice(0, WORKFLOW_ID_CHARS)}#${hash}`
}

function toSettings(options: TemporalConnectionOptions | undefined): Scheduler['settings'] {
  const { address = '', apiKey, tls = Boolean(apiKey), namespace, taskQueue } = options ?? {}
  registerSecret(apiKey)
  const port = /^(?:[\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?$/i.exec(address)
  if (!port || Number(port[1]) > 65_535) {
    throw invalid('The Temporal address is not HOST:PORT.', 'Write it like 127.0.0.1:7233, with no scheme or password.')
  }
  if (namespace === '' || taskQueue === '')
    throw invalid('The namespace or task queue is empty.', 'Name it, or leave it out.')
  const common = { address, apiKey: apiKey || undefined }
  if (typeof tls === 'boolean') return { ...common, tls }
  const [ca, crt, key] = [tls.ca, tls.cert, tls.key].map((pem) => (pem === undefined ? pem : Buffer.from(pem)))
  if (!crt !== !key) throw invalid('Mutual TLS needs both a certificate and its key.', 'Give both, or neither.')
  const clientCertPair = crt && key && { crt, key }
  return { ...common, tls: { serverRootCACertificate: ca, clientCertPair, serverNameOverride: tls.serverName } }
}

function invalid(message: string, hint: string): CapstanError {
  return new CapstanError('INVALID_OPTION', message, { hint })
}

const NOT_FOUND = 5
const REFUSED = [7, 16]

/** A failed call, as an error that names the server and the next step. */
export function toTemporalError(error: unknown, options: TemporalConnectionOptions): CapstanError {
  const { address, namespace = 'default' } = options
  const root = error instanceof Error && error.cause instanceof Error ? error.cause : error
  const { code = 0, name, details, message } = root as Error & { code?: number; details?: string }
  if (code === NOT_FOUND || name === 'NamespaceNotFoundError') {
    return new CapstanError('TEMPORAL_NAMESPACE', `Temporal at ${address} has no namespace "${namespace}".`, {
      hint: 'Check the name, or make it with "temporal operator namespace create".',
    })
  }
  if (REFUSED.includes(code)) {
    return new CapstanError('TEMPORAL_AUTH', `Temporal at ${address} refused access to namespace "${namespace}".`, {
      hint: 'Check the API key or client certificate, and the namespace.',
    })
  }
  const reason = (details ?? message).replace(/^.*Last error: |\.? Resolution note: $/g, '')
  return new CapstanError('TEMPORAL_UNAVAILABLE', `Temporal at ${address} cannot be reached (${reason}).`, {
    hint: 'Check the address and the TLS settings, and that the server is up.',
    retryable: true,
  })
}
