import { CapstanError, inertText, parseJson } from '@capstan/core'
import type { z } from 'zod'

/** A request's JSON body, of which at most `maxBytes` are read. An empty body is `{}`. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const bytes = await readBytes(request, maxBytes)
  if (bytes.length === 0) return {}
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new CapstanError('NOT_JSON', 'The body is not marked as JSON.', {
      hint: 'Send the header `Content-Type: application/json`.',
    })
  }
  try {
    return parseJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (cause) {
    if (cause instanceof CapstanError) throw cause
    throw new CapstanError('INVALID_JSON', `The body is not valid JSON: ${inertText((cause as Error).message)}.`, {
      hint: 'Send one JSON object, in UTF-8.',
    })
  }
}

/** The value as its schema gives it back, or an error that names each wrong field. */
export function check<Value>(schema: z.ZodType<Value>, value: unknown, place: string): Value {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const faults = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => inertText(`${[place, ...path].join('.')}: ${message}`))
  throw new CapstanError('INVALID_REQUEST', `${faults.join('; ')}.`, { hint: 'See /openapi.json for what it takes.' })
}

/** A request's body, unless it is longer than `maxBytes`. */
export async function readBytes(request: Request, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = () =>
    new CapstanError('BODY_TOO_LARGE', `The body is larger than ${maxBytes} bytes.`, {
      hint: "Send less. The server's `maxBodyBytes` sets the limit, which for an alert is at most 64 KiB.",
    })
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge()
  const chunks: Uint8Array[] = []
  let size = 0
  try {
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length
      if (size > maxBytes) break
      chunks.push(chunk)
    }
  } catch (cause) {
    throw new CapstanError('INVALID_JSON', 'The body was cut off.', { hint: 'Send the request again.', cause })
  }
  if (size > maxBytes) throw tooLarge()
  return Buffer.concat(chunks)
}
