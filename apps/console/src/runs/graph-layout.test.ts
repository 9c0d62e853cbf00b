import { defineGraph, END, START, toMachineConfig } from '@capstan/core'
import { expect, test } from 'vitest'
import { layOut } from './graph-layout.ts'

test('a graph with a loop is laid out inside its frame, with no overlap', () => {
  const graph = defineGraph({ name: 'loop', state: {} })
    .node('think', () => {})
    .parallel('act', { a: () => {}, b: () => {} })
    .edge(START, 'think')
    .route('think', ['think', 'act', END], () => END)
    .edge('act', END)
    .compile()
  const { width, height, nodes, edges } = layOut(toMachineConfig(graph))
  expect(edges.map(({ path }) => /^M[\d.,CQL -]+$/.test(path))).toEqual([true, true, true, true, true])
  expect(new Set(nodes.map(({ y }) => y)).size).toBe(4)
  for (const node of nodes) expect([node.x + node.width / 2 <= width, node.y < height]).toEqual([true, true])
})
