import leven from 'leven'

/** The candidate that `word` is most likely a misspelling of, or undefined when none is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > 200) return undefined
  let best: string | undefined
  let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1
  for (const candidate of candidates) {
    const distance = leven(word.toLowerCase(), candidate.toLowerCase())
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance]
  }
  return best
}

/**
 * A hint that names the nearest candidate, or else lists them.
 *
 * @internal
 */
export function suggest(word: string, candidates: readonly string[]): string {
  const match = nearest(word, candidates)
  if (match !== undefined) return `Did you mean "${match}"?`
  if (candidates.length === 0) return 'There are none.'
  return `Use one of: ${candidates.slice(0, 20).join(', ')}${candidates.length > 20 ? ', …' : '.'}`
}
