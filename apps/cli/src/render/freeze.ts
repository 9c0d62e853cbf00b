import type { Freeze } from '@capstan/core'
import { safeLine } from '../terminal/safe-text.ts'
import { instant } from './units.ts'

/** A freeze on one line. */
export function describeFreeze({ everyone, user, modes, time, reason }: Freeze): string {
  const whose = everyone ? ' for everyone' : user === undefined ? '' : ` for ${user}`
  return safeLine(`Trading is FROZEN${whose} (${modes.join(', ')}) since ${instant(time)}: ${reason}`)
}
