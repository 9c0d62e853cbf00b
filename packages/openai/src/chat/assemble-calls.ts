/** A piece of a streamed call. Servers leave out any of these fields. */
export interface CallPiece {
  index?: number | null
  id?: string | null
  function?: { name?: string | null; arguments?: unknown } | null
  extra_content?: unknown
}

/** A call as far as it has arrived. */
export interface PartialCall {
  index: number | undefined
  id: string
  name: string
  arguments: string
  extra?: unknown
}

/**
 * Adds a piece to the call that it continues, or starts a call. Some servers send no index, or always 0, or no id,
 * or one id for all. So a call also starts at a new id, and at a name that comes after whole arguments.
 */
export function addPiece(calls: PartialCall[], piece: CallPiece): void {
  const index = piece.index ?? undefined
  const id = piece.id ?? ''
  const name = piece.function?.name ?? ''
  const given = piece.function?.arguments ?? ''
  const text = typeof given === 'string' ? given : JSON.stringify(given)
  const candidates = calls.filter((call) => index === undefined || call.index === undefined || call.index === index)
  let call = id ? candidates.findLast((other) => other.id === id) : undefined
  const last = candidates.at(-1)
  if (last && !(id && last.id)) call ??= last
  if (call && name && call.name && startsAnother(call, { id, name, text })) call = undefined
  if (!call) {
    if (!id && !name && !text) return
    call = { index, id, name, arguments: '' }
    calls.push(call)
  }
  call.id ||= id
  call.name ||= name
  call.arguments += text
  if (piece.extra_content) call.extra = piece.extra_content
}

function startsAnother(call: PartialCall, piece: { id: string; name: string; text: string }): boolean {
  if (piece.name !== call.name) return true
  // A server may repeat the id and the name in every piece, the empty last one too.
  if (piece.id && !piece.text) return false
  try {
    JSON.parse(call.arguments)
    return true
  } catch {
    return false
  }
}
