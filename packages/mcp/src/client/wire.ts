/** What a transport is told, and how it reports what the protocol has no words for. */
export interface Wire {
  maxReplyBytes: number
  /** The connection is beyond use. `reason` completes a sentence such as "It exited with code 1". */
  broke(reason: string): void
  /** A message passed `maxReplyBytes`. */
  overflowed(): void
  /** Something came that is not MCP. It is skipped, and quoted if the server then fails. */
  garbage(text: string): void
}
