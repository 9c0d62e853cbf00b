/** The mean close of the `period` bars before the index `end`. */
export function meanClose(bars: readonly { close: number }[], period: number, end: number): number {
  let sum = 0
  for (let index = end - period; index < end; index++) sum += (bars[index] as { close: number }).close
  return sum / period
}
