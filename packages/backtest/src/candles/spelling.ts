/** How a file writes what can be read two ways. Any cell that can be read only one way settles it for the rest. */
export interface Spelling {
  dateOrder?: 'dmy' | 'mdy'
  decimalMark?: '.' | ','
  /** Whether times with an exponent kept their digits. A spreadsheet keeps only six. */
  exponents?: 'exact'
}

/** A cell that cannot be read. With `until`, it can be once that part of the spelling is known. */
export class BadCell extends Error {
  readonly hint: string | undefined
  readonly until: keyof Spelling | undefined

  constructor(message: string, { hint, until }: { hint?: string; until?: keyof Spelling } = {}) {
    super(message)
    this.hint = hint
    this.until = until
  }
}
