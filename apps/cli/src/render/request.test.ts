import { expect, test } from 'vitest'
import { describeRequest } from './request.ts'

test.each(['\n', '\r', '\u2028'])('a line break (%j) in a summary stays one, and cannot begin a row', (lineBreak) => {
  const request = { kind: 'question', id: 'q', summary: `Run ls # harmless${lineBreak}touch notes?` }
  expect(describeRequest(request)).toBe('Question [q]: Run ls # harmless\n  | touch notes?')
})
