import { CapstanError, checkOptions, type Runtime, registerSecret, suggest } from '@capstan/core'

interface HookBase {
  /** At least 16 letters, digits, `-` or `_`. It goes in the path or as a bearer token, and opens nothing else. */
  secret: string
  /** Whose run it is. */
  user?: string
  /** An alert that is older when its turn comes is dropped, with a notice. Default one minute. */
  maxAgeMs?: number
}

/**
 * What an alert does: it starts a graph with its body as the input, or is sent to a run as a message. The body is a
 * JSON object of up to 64 KiB. Its `time` is passed on only to a graph that has such a field.
 *
 * @example
 * const hook: Hook = { graph: 'breakout', secret: String(process.env.HOOK_SECRET) }
 */
export type Hook = HookBase & ({ graph: string } | { run: string; message: string })

const KEYS = ['secret', 'user', 'maxAgeMs', 'graph', 'run', 'message']

/** Refuses a hook that could not work, or whose secret would open something else. */
export function checkHooks(runtime: Runtime, hooks: Record<string, Hook>, operatorToken?: string): void {
  const graphs = runtime.graphs.map(({ name }) => name)
  const taken = new Set([operatorToken])
  for (const [name, hook] of Object.entries(hooks)) {
    const refusal = (problem: string, hint?: string): CapstanError =>
      new CapstanError('INVALID_OPTION', `The hook "${name}" ${problem}`, { hint })
    checkOptions(hook, KEYS, { of: `The hook "${name}"` })
    const {
      secret,
      maxAgeMs = 1,
      graph,
      run,
      message,
    } = hook as HookBase & { graph?: string; run?: string; message?: string }
    const makeOne = 'Make one with: openssl rand -hex 24'
    if (!/^[\w-]{1,64}$/.test(name)) throw refusal('needs a name of up to 64 letters, digits, "-" or "_".')
    if (!/^[\w-]{16,}$/.test(secret ?? ''))
      throw refusal('needs a secret of 16 or more letters, digits, "-" or "_".', makeOne)
    if (taken.has(secret)) throw refusal('shares its secret with another hook or the operator.', makeOne)
    if (!(Number.isFinite(maxAgeMs) && maxAgeMs > 0)) throw refusal('needs a maxAgeMs above zero.')
    if (graph ? run || message : !run || !message) throw refusal('needs either `graph`, or `run` and `message`.')
    if (graph && !graphs.includes(graph)) throw refusal(`has no graph "${graph}".`, suggest(graph, graphs))
    taken.add(secret)
    registerSecret(secret)
  }
}
