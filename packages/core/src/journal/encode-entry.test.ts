import { expect, test } from 'vitest'
import { decode } from '../value/codec.ts'
import { encodeEntry } from './encode-entry.ts'

test.each(['step', 'a"b\\c', '{"$":', '한\n글'])('the entries of a node named %j come back as they were', (node) => {
  const place = { node, path: node, at: 1_700_000_000_000.5 }
  const completedWith = (update: object) => ({ type: 'node.completed', ...place, update })
  for (const entry of [
    { type: 'node.started', ...place },
    { type: 'node.started', ...place, at: place.at + 1 },
    { type: 'node.started', ...place, node: 'other' },
    { type: 'node.started', ...place, shape: { defaults: { a: 1 } } },
    { type: 'node.started', ...place, path: `outer/${node}`, parent: 3 },
    { type: 'node.completed', ...place },
    { type: 'node.completed', ...place, update: { wei: 5n, $: new Date(0), gone: undefined } },
    ...[1, 1e21, -0, Number.NaN, undefined, 'a"b', { wei: 5n }].map((value) => completedWith({ [node]: value })),
    completedWith({ other: 1 }),
    completedWith({ $: 1 }),
    completedWith({}),
    completedWith(Object.assign(Object.create(null), { bare: 1 })),
    { type: 'node.completed', ...place, updates: [{ a: 1 }] },
  ]) {
    expect(decode(encodeEntry(entry))).toStrictEqual(entry)
  }
})
