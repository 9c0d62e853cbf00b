const DATA_URL = /^data:[^,]{0,200};base64,/
const BASE64 = /^[\w+/=\r\n-]+$/
const MEDIA_TYPE_KEYS = ['mimeType', 'mime_type', 'mediaType', 'media_type']
const BYTES_KEYS = ['data', 'blob', 'base64']

const mention = (encoded: string): string => `[about ${Math.round(encoded.length * 0.75)} bytes, not shown]`

/**
 * A JSON value with a mention in place of each picture, sound or file in base64, which a model cannot read as text.
 *
 * @internal
 */
export function withoutMedia(value: unknown): unknown {
  if (typeof value === 'string') return DATA_URL.test(value) ? mention(value) : value
  if (Array.isArray(value)) return value.map(withoutMedia)
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value
  const isMedia = ('blob' in value && 'uri' in value) || MEDIA_TYPE_KEYS.some((key) => key in value)
  const entries = Object.entries(value).map(([key, field]) => {
    const isBytes = isMedia && BYTES_KEYS.includes(key) && typeof field === 'string' && BASE64.test(field)
    return [key, isBytes ? mention(field) : withoutMedia(field)]
  })
  return Object.fromEntries(entries)
}
