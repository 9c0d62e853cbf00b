import { useEffect, useState } from 'preact/hooks'
import { path } from '../api/client.ts'

/** Where the page is: `#/runs/abc?user=ann` is the view `runs`, the item `abc` and that query. */
export interface Place {
  view: string
  item?: string
  query?: Record<string, string | undefined>
}

/** The link to a place. */
export function href({ view, item, query }: Place): string {
  return `#/${path(item === undefined ? [view] : [view, item], query)}`
}

/** Goes to a place. Back returns from it. */
export function go(place: Place): void {
  location.assign(href(place))
}

/** The link to a run's page. */
export function runHref(id: string, user: string | undefined): string {
  return href({ view: 'runs', item: id, query: { user } })
}

/** The place that a fragment names. One that is malformed names the first view. */
export function toPlace(hash: string): Place {
  const [route = '', query] = hash.replace(/^#\/?/, '').split('?')
  try {
    const [view = '', item] = route.split('/').map(decodeURIComponent)
    return { view, item: item || undefined, query: Object.fromEntries(new URLSearchParams(query)) }
  } catch {
    return { view: '' }
  }
}

/** The present place. */
export function usePlace(): Place {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const update = () => setHash(location.hash)
    update()
    addEventListener('hashchange', update)
    return () => removeEventListener('hashchange', update)
  }, [])
  return toPlace(hash)
}
