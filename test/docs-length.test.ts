import { expect, test } from 'vitest'
import { readPages } from '../scripts/docs/markdown.ts'

test('the hand-written manual, code included, has at most 25,000 words', () => {
  const written = readPages().filter(({ path }) => /^(README\.md|docs\/(?!reference\/))/.test(path))
  const words = written.flatMap(({ text }) => text.trim().split(/\s+/))
  expect(written.length).toBeGreaterThan(20)
  expect(words.length).toBeLessThanOrEqual(25_000)
})
