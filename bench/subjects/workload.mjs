// The work that every engine is given, and the checks on what comes back.
import { deepStrictEqual } from 'node:assert'

export const TOOL_DESCRIPTION = 'Adds one to a number.'

/** 0, 1, … up to `size`. */
export const numbers = (size) => Array.from({ length: size }, (_, at) => at)

export const toolNames = (tools) => numbers(tools).map((at) => `tool_${at}`)

/** Checks that a loop counted to `size`. */
export const loopCheck = (size) => (count) => deepStrictEqual(count, size)

/** Checks that a map doubled every number, in order. */
export const mapCheck = (size) => (doubled) =>
  deepStrictEqual(
    doubled,
    numbers(size).map((n) => n * 2),
  )

/**
 * An instant model's side of a conversation: one call a turn, of each tool in rotation, then "done". `measured` makes a
 * subject of a function that runs the agent and gives its answer.
 */
export function conversation({ size, tools }) {
  let turn = 0
  let sum = 0
  return {
    nextCall: () =>
      turn++ < size - 1 ? { id: `call_${turn}`, name: `tool_${turn % tools}`, args: { n: turn } } : undefined,
    execute({ n }) {
      sum += n
      return { n: n + 1 }
    },
    measured: (run) => ({
      units: size,
      run() {
        ;[turn, sum] = [0, 0]
        return run()
      },
      check: (answer) => deepStrictEqual([answer, turn, sum], ['done', size, (size * (size - 1)) / 2]),
    }),
  }
}
