import type { Message } from './model.ts'

/** Lists of messages that only ever grow. What was converted of one need not be compared again at each turn. */
export const appendOnly = new WeakSet<readonly Message[]>()
