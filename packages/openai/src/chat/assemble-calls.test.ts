import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { addPiece } from './assemble-calls.ts'

function assemble(pieces) {
  const calls = []
  for (const piece of pieces) addPiece(calls, piece)
  return calls.map((call) => [call.name, call.arguments])
}

const calls = fc.array(
  fc.tuple(
    fc.constantFrom('price', 'gas'),
    fc.record({ symbol: fc.string() }).map((args) => JSON.stringify(args)),
  ),
)
const split = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gs'))

test('calls stay apart whatever a server does with indexes, ids and names', async () => {
  const habits = fc.record({
    index: fc.constantFrom('counted', 'zero', 'none'),
    id: fc.constantFrom('own', 'shared', 'none'),
    repeat: fc.boolean(),
    size: fc.integer({ min: 1, max: 40 }),
  })
  const property = fc.property(calls, habits, (sent, { index, id, repeat, size }) => {
    const pieces = sent.flatMap(([name, args], at) =>
      split(args, size).map((text, part) => ({
        index: { counted: at, zero: 0, none: undefined }[index],
        id: part === 0 || repeat ? { own: `id${at}`, shared: 'id', none: '' }[id] : undefined,
        function: { name: part === 0 || repeat ? name : undefined, arguments: text },
      })),
    )
    expect(assemble(pieces)).toEqual(sent)
  })
  await fc.assert(property, { seed: 3, numRuns: 500 })
})

test('interleaved calls are told apart by index', async () => {
  const property = fc.property(calls, (sent) => {
    const pieces = sent.flatMap(([name, args], index) =>
      split(args, 3).map((text, part) => ({ part, index, function: { name: part ? '' : name, arguments: text } })),
    )
    expect(assemble(pieces.sort((a, b) => a.part - b.part))).toEqual(sent)
  })
  await fc.assert(property, { seed: 4 })
})
