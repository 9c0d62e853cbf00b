/** Holds an abort signal that is made when first read, as one costs microseconds and most work never looks at it. */
export class LazySignal {
  #controller: AbortController | undefined
  declare readonly signal: AbortSignal

  // An own, enumerable getter, so that the holder can be spread. One in an object literal is rebuilt on every call.
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: LazySignal) {
      this.#controller ??= new AbortController()
      return this.#controller.signal
    },
  }

  constructor() {
    Object.defineProperty(this, 'signal', LazySignal.#signal)
  }

  /** Static, so that the model or tool that is handed the holder does not get it too. */
  static abort(holder: LazySignal, reason: unknown): void {
    holder.#controller ??= new AbortController()
    holder.#controller.abort(reason)
  }
}
