// Controls start escape sequences, and the direction marks reorder what is shown. Joiners stay: scripts need them.
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu

/** Text that a terminal can only display. Line breaks and tabs stay. Safe to apply to a stream piece by piece. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, '')
}

/** As {@link safeText}, on one line of at most `maxChars`, so that outside text cannot pose as a line of ours. */
export function safeLine(text: string, maxChars = Number.POSITIVE_INFINITY): string {
  const line = safeText(text.replace(/\s+/g, ' ')).trim()
  return line.length > maxChars ? `${line.slice(0, maxChars - 1).toWellFormed()}…` : line
}

/** As {@link safeText}, with a bar before each line but the first, so that none can pose as a line of ours. */
export function safeQuote(text: string): string {
  return safeText(text).trim().replaceAll('\n', '\n  | ')
}

/** JSON text with the same value, in which whatever a terminal would act on is escaped. */
export function safeJson(json: string): string {
  return json.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
