/**
 * The value of a JSON text, or undefined if it is not JSON.
 *
 * @internal
 */
export function tryJson(text: string, parse: (text: string) => unknown = JSON.parse): unknown {
  try {
    return parse(text)
  } catch {
    return undefined
  }
}
