import { CapstanError, inertText, redact, toErrorInfo } from '@capstan/core'
import {
  createDefaultRpcTransport,
  createSolanaRpcFromTransport,
  isSolanaError,
  type Rpc,
  type RpcTransport,
  SOLANA_ERROR__RPC__TRANSPORT_HTTP_ERROR,
  type SolanaRpcApi,
} from '@solana/kit'
import { keyParts, type Settings } from '../options.ts'

/** The node for the length of one call. Its reads are at the `confirmed` commitment. */
export interface Connection {
  settings: Settings
  rpc: Rpc<SolanaRpcApi>
  signal: AbortSignal
  /** Tells clusters apart. */
  genesis: string
  isMainnet: boolean
}

const MAINNET_GENESIS = '5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d'
const TIMEOUT_MS = 15_000
// The node is behind, busy or rate-limited.
const PASSING_ERRORS = [-32_004, -32_005, -32_014, -32_016, -32_019, -32_603, 429]
const genesisHashes = new WeakMap<Settings, string>()

export async function connect(settings: Settings, signal: AbortSignal): Promise<Connection> {
  const { rpcUrl, simulated } = settings
  const url = typeof rpcUrl === 'string' ? rpcUrl : await rpcUrl()
  const rpc = createSolanaRpcFromTransport(transportTo(url, signal)) as Rpc<SolanaRpcApi>
  const genesis = genesisHashes.get(settings) ?? (await rpc.getGenesisHash().send())
  const isMainnet = genesis === MAINNET_GENESIS
  if (simulated && isMainnet) {
    throw new CapstanError('CHAIN_MISMATCH', 'Solana is marked as simulated, but its RPC serves mainnet.', {
      hint: 'Correct `rpcUrl`, or remove `simulated`.',
    })
  }
  genesisHashes.set(settings, genesis)
  return { settings, rpc, signal, genesis, isMainnet }
}

/** Kit's transport with a time limit, and errors that say what to do and never hold the URL. */
function transportTo(url: string, signal: AbortSignal): RpcTransport {
  const send = createDefaultRpcTransport({ url })
  const secrets = [url, new URL(url).host, ...keyParts(url)]
  const quote = (text: string): string =>
    inertText(redact(secrets.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text)))

  function unavailable(cause: unknown): never {
    signal.throwIfAborted()
    const status = isSolanaError(cause, SOLANA_ERROR__RPC__TRANSPORT_HTTP_ERROR) ? cause.context.statusCode : undefined
    const what = status ? `answered HTTP ${status}` : `gave no reply (${quote(toErrorInfo(cause).message)})`
    throw new CapstanError('RPC_UNAVAILABLE', `The Solana RPC ${what}.`, {
      hint: 'Try again, or check `rpcUrl` and its key.',
      retryable: status !== 401 && status !== 403,
    })
  }

  return async <Response>({ payload }: Parameters<RpcTransport>[0]): Promise<Response> => {
    const limited = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)])
    const response = await send<Response>({ payload, signal: limited }).catch(unavailable)
    const { error, result } = (response ?? {}) as { error?: { code?: bigint; message?: string }; result?: unknown }
    if (!error && result !== undefined) return response
    if (!error) return unavailable(new Error('its answer is not JSON-RPC'))
    const retryable = PASSING_ERRORS.includes(Number(error.code))
    const message = `The Solana RPC refused a request: ${quote(String(error.message))}`
    throw new CapstanError(retryable ? 'RPC_UNAVAILABLE' : 'RPC_ERROR', message, { retryable })
  }
}
