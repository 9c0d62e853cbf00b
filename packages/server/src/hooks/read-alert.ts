import { createHash } from 'node:crypto'
import { CapstanError, inertText, parseJson, redact, toJson } from '@capstan/core'
import { readBytes } from '../http/read-input.ts'

const MAX_ALERT_BYTES = 64 * 1024
const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/
const EXAMPLE = 'Send one JSON object, such as {"time": "{{timenow}}", "side": "buy"}.'

/** One signal from outside. */
export interface Alert {
  /** Equal for every delivery of it. */
  digest: string
  /** When it was sent, where it says so, in epoch milliseconds. */
  sentAt: number | undefined
  body: Record<string, unknown>
}

/** Reads an alert of any content type, as senders often cannot set one. */
export async function readAlert(request: Request, maxBytes: number): Promise<Alert> {
  const body = toObject(await readBytes(request, Math.min(maxBytes, MAX_ALERT_BYTES)))
  const key = request.headers.get('idempotency-key')
  if (body.time === undefined && !key) {
    throw new CapstanError('INVALID_ALERT', 'The alert has no "time", so a repeat could not be told from a new one.', {
      hint: 'Add "time": "{{timenow}}", or send an Idempotency-Key header.',
    })
  }
  const digest = createHash('sha256')
    .update(key || toJson(body))
    .digest('hex')
    .slice(0, 24)
  return { digest, sentAt: body.time === undefined ? undefined : toTime(body.time), body }
}

function toObject(bytes: Uint8Array): Record<string, unknown> {
  let value: unknown
  try {
    value = parseJson(redact(new TextDecoder('utf-8', { fatal: true }).decode(bytes)))
  } catch (cause) {
    if (cause instanceof CapstanError) throw cause
    const problem = `The alert is not JSON in UTF-8: ${inertText((cause as Error).message)}.`
    throw new CapstanError('INVALID_ALERT', problem, { hint: `${EXAMPLE} Its quotes must be straight.` })
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>
  throw new CapstanError('INVALID_ALERT', 'The alert is not an object.', { hint: EXAMPLE })
}

function toTime(time: unknown): number {
  const text = typeof time === 'object' ? toJson(time) : String(time)
  if (/^\d{10}(\.\d+)?$/.test(text)) return Number(text) * 1000
  if (/^\d{13}$/.test(text)) return Number(text)
  if (ISO_TIME.test(text) && !Number.isNaN(Date.parse(text))) return Date.parse(text)
  throw new CapstanError('INVALID_ALERT', `The alert's "time" is "${inertText(text, 40)}", which is no time.`, {
    hint: 'Give an ISO time with its zone, or Unix seconds or milliseconds.',
  })
}
