import { tooLong } from '../attempt.ts'

/** Well above the longest real reply: 128,000 tokens, each in an event of its own. */
const MAX_REPLY_MB = 64

/**
 * The bytes of a reply. Throws `MODEL_BAD_REPLY` past the limit, and closes the connection.
 *
 * @internal
 */
export async function* boundedBody({ body }: Response): AsyncGenerator<Uint8Array> {
  let size = 0
  for await (const chunk of body ?? []) {
    size += chunk.length
    if (size > MAX_REPLY_MB * 2 ** 20) throw tooLong(`${MAX_REPLY_MB} MB`)
    yield chunk
  }
}

/**
 * A reply whose body is bounded, for an SDK that reads it itself.
 *
 * @internal
 */
export function bounded(response: Response): Response {
  return response.body ? new Response(ReadableStream.from(boundedBody(response)), response) : response
}
