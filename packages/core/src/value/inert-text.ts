const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}]/gu

/**
 * Outside text (a token name, a web snippet) as one bounded line with no control or invisible characters. Plain
 * instructions survive this, so limits must never depend on what a model believes.
 *
 * @example
 * inertText('Wrapped\nEther', 40) // 'Wrapped Ether'
 */
export function inertText(text: string, maxChars = 200): string {
  const line = text.replace(/\s+/g, ' ').replace(INVISIBLE, '').trim()
  return line.length > maxChars ? `${line.slice(0, maxChars - 1).toWellFormed()}…` : line
}
