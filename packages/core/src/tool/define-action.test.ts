import { expect, test } from 'vitest'
import { venue } from '../../test/venue.ts'
import { defineAction } from '../index.ts'

test.each([{ needsApproval: true }, { sendWithinMs: Number.NaN }, { sendWithinMs: '5000' }, { sendWithinMs: 0 }])(
  'an action with %o is refused, since its guard would not hold',
  (option) => {
    expect(() => defineAction({ ...venue().buy, ...option })).toThrow(expect.objectContaining({ code: 'INVALID_TOOL' }))
  },
)
