import { CapstanError } from '@capstan/core'

/** The bounds of every swap. A model cannot change them. */
export interface SwapLimits {
  /**
   * The most slippage that a swap may ask for, in hundredths of a percent. Default 100, which is 1%. A swap that names
   * none gets 50, or this if it is lower.
   */
  maxSlippageBps: number
  /**
   * A swap that would move the price more than this is refused, and one that is quoted this far under the feeds' prices
   * asks. Default 500, which is 5%.
   */
  maxPriceImpactBps: number
  /** How long after it is prepared a swap may still be mined. Default 1,200. The wait for approval counts. */
  deadlineSeconds: number
}

/** Fills in the defaults, and refuses a limit that makes no sense. */
export function swapLimits({
  maxSlippageBps = 100,
  maxPriceImpactBps = 500,
  deadlineSeconds = 1200,
}: Partial<SwapLimits>): SwapLimits {
  const within = (name: string, value: number, [least, most]: [number, number]): number => {
    if (Number.isInteger(value) && value >= least && value <= most) return value
    throw new CapstanError('INVALID_OPTION', `${name} must be a whole number from ${least} to ${most}.`)
  }
  return {
    maxSlippageBps: within('maxSlippageBps', maxSlippageBps, [0, 5000]),
    maxPriceImpactBps: within('maxPriceImpactBps', maxPriceImpactBps, [0, 10_000]),
    deadlineSeconds: within('deadlineSeconds', deadlineSeconds, [1, 86_400]),
  }
}
