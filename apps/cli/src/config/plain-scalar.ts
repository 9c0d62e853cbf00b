/** A YAML value that was written without quotes, where the file's schema does not say whether it is text or a number. */
export interface PlainScalar {
  [PLAIN]: string
}

/** The key of a {@link PlainScalar}'s text. */
export const PLAIN: unique symbol = Symbol('plain')
