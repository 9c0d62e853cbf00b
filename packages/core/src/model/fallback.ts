import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { addUsage } from './add-usage.ts'
import type { GenerateOptions, Model, ModelReply, ModelRequest, Usage } from './model.ts'
import { printsCall } from './printed-call.ts'
import { type ModelRetryOptions, type RetryingModel, retrying, withRetry } from './with-retry.ts'

/** Options of {@link fallback}. */
export interface FallbackOptions {
  /** How each model is retried before the next is asked. By default the last gets 5 attempts and the others 2. */
  retry?: ModelRetryOptions
  /** Called when one model gives way to the next. */
  onFallback?(change: { from: Model; to: Model; error: unknown }): void
}

/**
 * A model that asks each of `models` in turn until one answers. Every request starts again from the first, and only
 * that request is repeated, never a tool. A model also gives way when it prints a call that cannot be recovered.
 *
 * @example
 * const dependable = fallback([anthropic(), openai(), ollama()])
 */
export function fallback(models: readonly Model[], options: FallbackOptions = {}): Model {
  checkOptions(options, ['retry', 'onFallback'], { of: 'fallback' })
  const chain = models.map((model, index) => {
    const brief = index < models.length - 1 && !(retrying in model)
    return withRetry(model, brief ? { attempts: 2, ...options.retry } : options.retry)
  })
  const [first] = chain
  if (!first) throw new CapstanError('INVALID_OPTION', 'fallback() needs at least one model.')

  async function generate(request: ModelRequest, given: GenerateOptions = {}): Promise<ModelReply> {
    const errors: unknown[] = []
    const discarded: Usage[] = []
    for (const [index, model] of chain.entries()) {
      const next = chain[index + 1]
      try {
        const reply = await model.generate(request, given)
        if (!next || !printsCall(reply, request)) {
          return {
            model: `${model.provider}/${model.id}`,
            ...reply,
            usage: discarded.reduce(addUsage, { ...reply.usage }),
          }
        }
        discarded.push(reply.usage)
        given.onDelta?.({ type: 'reset' })
        errors.push(new CapstanError('MODEL_BAD_REPLY', `${model.provider}/${model.id} printed a tool call as text.`))
      } catch (error) {
        given.signal?.throwIfAborted()
        errors.push(error)
      }
      if (next) options.onFallback?.({ from: model, to: next, error: errors.at(-1) })
    }
    throw errors.length === 1 ? errors[0] : allFailed(errors)
  }

  const chained: RetryingModel = {
    provider: first.provider,
    id: first.id,
    contextTokens: first.contextTokens,
    async cost(usage) {
      const costs = await Promise.all(chain.map((model) => model.cost?.(usage)))
      return costs.includes(undefined) ? undefined : costs[0]
    },
    generate,
    [retrying]: (retry) => fallback(models, { ...options, retry: { ...options.retry, ...retry } }),
  }
  return chained
}

/** An overflow names the whole failure, since a shorter history can still cure it. Otherwise the last error does. */
function allFailed(errors: unknown[]): CapstanError {
  const infos = errors.map((error) => toErrorInfo(error, 'MODEL_UNAVAILABLE'))
  const { code } = infos.find((info) => info.code === 'MODEL_CONTEXT_OVERFLOW') ?? infos.reduce((_, last) => last)
  const reasons = infos.map(({ message }, index) => `(${index + 1}) ${message}`).join(' ')
  return new CapstanError(code, `All ${errors.length} models failed. ${reasons}`, { cause: new AggregateError(errors) })
}
