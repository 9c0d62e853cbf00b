/** The block from which something holds, given one where it does. Recent blocks come first: few nodes keep old state. */
export async function firstBlockWhere(holds: (block: bigint) => Promise<boolean>, known: bigint): Promise<bigint> {
  const passed = async (block: bigint): Promise<boolean> => block >= 0n && (await holds(block))
  let after = known
  let before = known - 1n
  for (let stride = 2n; await passed(before); stride *= 2n) [after, before] = [before, before - stride]
  while (after - before > 1n) {
    const middle = (before + after) / 2n
    if (await passed(middle)) after = middle
    else before = middle
  }
  return after
}
