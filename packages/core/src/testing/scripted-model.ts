import { CapstanError } from '../errors/capstan-error.ts'
import type { GenerateOptions, Message, Model, ModelReply, ModelRequest, ToolCall } from '../model/model.ts'
import type { Price } from '../model/provider/endpoint.ts'
import { statedCost } from '../model/provider/price.ts'

/** A call in a scripted reply. `args` is sent as JSON; a string is sent as it is, so it can be malformed. */
export interface ScriptedCall {
  name: string
  args?: unknown
  id?: string
}

/** What a scripted model does for one request: say a text, give a reply, or throw an error. */
export type ScriptedReply = string | Error | (Partial<Omit<ModelReply, 'calls'>> & { calls?: readonly ScriptedCall[] })

/** Decides a reply. `turn` counts the model's requests from 0. */
export type Script = (
  request: ModelRequest,
  context: { turn: number; signal: AbortSignal | undefined },
) => ScriptedReply | Promise<ScriptedReply>

/** Options of {@link scriptedModel}. */
export interface ScriptedModelOptions {
  id?: string
  contextTokens?: number
  /** Dollars for a million tokens. Without it, its cost is not known. */
  price?: Price
}

/** A model that follows a script, and remembers what it was asked. */
export interface ScriptedModel extends Model {
  readonly requests: readonly ModelRequest[]
}

/**
 * A model for tests and examples. A list is used in order, one entry a request; a function answers every request. Text
 * and thinking are streamed word by word. Usage is zero unless a reply gives it.
 *
 * @example
 * const model = scriptedModel([{ calls: [{ name: 'cex_get_price', args: { symbol: 'BTC' } }] }, 'It is 65,000.'])
 */
export function scriptedModel(
  script: readonly (ScriptedReply | Script)[] | Script,
  { id = 'script', contextTokens, price }: ScriptedModelOptions = {},
): ScriptedModel {
  const requests: ModelRequest[] = []
  const record = recorder()
  const name = `scripted/${id}`
  return {
    provider: 'scripted',
    id,
    contextTokens,
    cost: price && statedCost(price),
    requests,
    async generate(request, options) {
      const turn = requests.push(record(request)) - 1
      const entry = typeof script === 'function' ? script : script[turn]
      if (entry === undefined) {
        throw new CapstanError('SCRIPT_ENDED', `The scripted model has no reply for request ${turn + 1}.`, {
          hint: 'Add a reply to its list, or pass a function.',
        })
      }
      const context = {
        turn,
        get signal() {
          return options?.signal
        },
      }
      const decided = typeof entry === 'function' ? await entry(request, context) : entry
      if (decided instanceof Error) throw decided
      const given = typeof decided === 'string' ? { text: decided } : decided
      const calls = (given.calls ?? []).map((call, index) => toCall(call, `call_${turn}_${index}`))
      const reply: ModelReply = {
        text: '',
        finish: calls.length > 0 ? 'tool-calls' : 'stop',
        usage: { inputTokens: 0, outputTokens: 0 },
        model: name,
        ...given,
        calls,
      }
      stream('thinking', reply.thinking, options)
      stream('text', reply.text, options)
      return reply
    },
  }
}

function toCall({ id, name, args = {} }: ScriptedCall, defaultId: string): ToolCall {
  return { id: id ?? defaultId, name, arguments: typeof args === 'string' ? args : JSON.stringify(args) }
}

function stream(type: 'text' | 'thinking', whole: string | undefined, options: GenerateOptions | undefined): void {
  if (whole && options?.onDelta) for (const text of whole.split(/(?<=\s)(?=\S)/)) options.onDelta({ type, text })
}

/** Keeps requests without copying a growing history each turn: those that extend one list share one log. */
function recorder(): (request: ModelRequest) => ModelRequest {
  const logs = new WeakMap<readonly Message[], Message[]>()
  return ({ messages, ...rest }) => {
    const { length } = messages
    let known = logs.get(messages)
    if (!known || known[0] !== messages[0] || known.at(-1) !== messages[known.length - 1]) {
      known = []
      logs.set(messages, known)
    }
    const log = known
    while (log.length < length) log.push(messages[log.length] as Message)
    return {
      ...rest,
      get messages() {
        return log.slice(0, length)
      },
    }
  }
}
