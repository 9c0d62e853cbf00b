import { AsyncLocalStorage } from 'node:async_hooks'

const slot = Symbol.for('capstan.effect')
const holder = globalThis as { [slot]?: AsyncLocalStorage<boolean> }

/** Runs a tool or a step. Those can be cut off and run again, so nothing that they start may move money. */
export function asEffect<Result>(work: () => Result): Result {
  holder[slot] ??= new AsyncLocalStorage()
  return holder[slot].run(true, work)
}

/** Runs the engine's own work, whoever set it off. */
export const outsideEffect = <Result>(work: () => Result): Result =>
  isInEffect() ? (holder[slot] as AsyncLocalStorage<boolean>).run(false, work) : work()

export const isInEffect = (): boolean => holder[slot]?.getStore() === true
