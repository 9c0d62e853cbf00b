import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { href, toPlace } from './location.ts'

const text = fc.string({ unit: 'binary', minLength: 1 })

test('any id and user survive a link', async () => {
  const check = fc.property(text, text, (item, user) => {
    const place = { view: 'runs', item, query: { user } }
    expect(toPlace(href(place))).toEqual(place)
  })
  await fc.assert(check, { seed: 8 })
})

test('a malformed fragment names the first view', () => {
  expect(toPlace('#/runs/%E0%A4%A')).toEqual({ view: '' })
})
