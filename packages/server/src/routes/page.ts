import { CapstanError } from '@capstan/core'
import { z } from 'zod'

/** The query parameters of a paged list. */
export const paging = {
  limit: z.coerce.number().int().min(1).max(200).default(200),
  cursor: z.string().max(2000).optional().describe('The `next` of the page before.'),
}

/** The field of a reply that says that its list goes on. */
export const next = z.string().optional().describe('Present when there is more. Pass it as `cursor`.')

/** Which page is wanted. */
interface Paging {
  limit: number
  cursor?: string
}

/** The opaque text for a place in a list. */
export function toCursor(place: unknown): string {
  return Buffer.from(JSON.stringify(place)).toString('base64url')
}

/** The place that a cursor stands for. It is only a position: the listing is still filtered by the caller. */
export function fromCursor<Place>(cursor: string, schema: z.ZodType<Place>): Place {
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
  } catch {
    throw new CapstanError('INVALID_REQUEST', 'query.cursor is not one that this server gave.', {
      hint: 'Pass the `next` of the page before, unchanged.',
    })
  }
}

/**
 * One page of a list, in the order of `placeOf`. An item's place must be its own and never change, so that no item is
 * skipped or repeated when others come and go between two pages.
 */
export function pageOf<Item>(
  items: readonly Item[],
  { limit, cursor }: Paging,
  placeOf: (item: Item, index: number) => string,
): { items: Item[]; next: string | undefined } {
  const after = cursor === undefined ? undefined : fromCursor(cursor, z.string())
  const later = items
    .map((item, index) => ({ item, place: placeOf(item, index) }))
    .filter(({ place }) => after === undefined || place > after)
    .sort((a, b) => (a.place < b.place ? -1 : 1))
  const page = later.slice(0, limit)
  return { items: page.map(({ item }) => item), next: later.length > limit ? toCursor(page.at(-1)?.place) : undefined }
}

/** The place of an item in a list that only grows at its end. */
export const byIndex = (_: unknown, index: number): string => sortable(index)

/** A whole number as text that sorts as it does. */
export const sortable = (value: number): string => String(value).padStart(16, '0')
