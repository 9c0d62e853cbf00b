import type { ModelReply } from '../../model/model.ts'
import type { SpanInfo, TraceRecord } from './trace-record.ts'

type Attributes = Record<string, string | number | string[] | undefined>

interface Span {
  setAttributes(attributes: Attributes): void
  setStatus(status: { code: number; message?: string }): void
  end(): void
}

/** The part of OpenTelemetry's `TracerProvider` that we use. */
export interface TracerProvider {
  getTracer(name: string): {
    startActiveSpan<T>(name: string, options: { kind: number; attributes: Attributes }, fn: (span: Span) => T): T
  }
}

// Every 1.x copy of @opentelemetry/api meets at this symbol. Reading it costs no import, and works from a bundle too.
const slot = Symbol.for('opentelemetry.js.api.1')
const SPAN_KIND = { internal: 0, client: 2 }
const STATUS_ERROR = 2

/** The tracer provider that the program has registered with OpenTelemetry, if any. */
export function registeredProvider(): TracerProvider | undefined {
  return (globalThis as { [slot]?: { trace?: TracerProvider } })[slot]?.trace
}

/** Runs `fn` inside a span named by the GenAI conventions. Prompts, arguments and results are not put on it. */
export function inSpan<T>(provider: TracerProvider, info: SpanInfo, fn: (end: (record: TraceRecord) => void) => T): T {
  const isModel = info.kind === 'model'
  const operation = isModel ? 'chat' : 'execute_tool'
  const attributes = {
    'gen_ai.operation.name': operation,
    'capstan.run.id': info.runId,
    ...(isModel
      ? { 'gen_ai.provider.name': info.provider, 'gen_ai.request.model': info.name }
      : { 'gen_ai.tool.name': info.name, 'gen_ai.tool.type': 'function' }),
  }
  const options = { kind: isModel ? SPAN_KIND.client : SPAN_KIND.internal, attributes }
  return provider
    .getTracer('capstan')
    .startActiveSpan(`${operation} ${info.name}`, options, (span) => fn((record) => finish(span, record)))
}

function finish(span: Span, { kind, result, usage, error }: TraceRecord): void {
  if (error) {
    span.setAttributes({ 'error.type': error.code })
    span.setStatus({ code: STATUS_ERROR, message: error.message })
  } else if (kind === 'model') {
    const reply = result as ModelReply
    span.setAttributes({
      'gen_ai.response.model': reply.model?.slice(reply.model.indexOf('/') + 1),
      'gen_ai.response.finish_reasons': [reply.finish],
      'gen_ai.usage.input_tokens': usage?.inputTokens,
      'gen_ai.usage.output_tokens': usage?.outputTokens,
      'gen_ai.usage.cache_read.input_tokens': usage?.cachedInputTokens,
    })
  }
  span.end()
}
