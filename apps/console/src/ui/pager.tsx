import { href, type Place } from './location.ts'

/** Links to the first page of a list and to the next. Each page has an address, so Back gives the one before. */
export function Pager({ place, next, more, first }: { place: Place; next?: string; more: string; first: string }) {
  const to = (cursor?: string) => href({ ...place, query: { ...place.query, cursor } })
  if (!next && !place.query?.cursor) return null
  return (
    <nav class="row pager" aria-label="Pages">
      {place.query?.cursor && (
        <a class="button" href={to()}>
          {first}
        </a>
      )}
      {next && (
        <a class="button" href={to(next)}>
          {more}
        </a>
      )}
    </nav>
  )
}
