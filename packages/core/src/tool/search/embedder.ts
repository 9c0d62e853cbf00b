/** Turns texts into vectors, for tool search. */
export interface Embedder {
  /** Names the model, so that cached vectors of different models are never mixed. */
  readonly id: string
  embed(texts: readonly string[], options?: { signal?: AbortSignal }): Promise<ArrayLike<number>[]>
}
