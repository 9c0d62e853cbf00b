import { useEffect, useState } from 'preact/hooks'
import { path } from '../api/client.ts'

/** Where the page is: `#/runs/abc?user=ann` is the view `runs`, the item `abc` and that user. */
export interface Place {
  view: string
  item?: string
  user?: string
}

/** The link to a place. */
export function href({ view, item, user }: Place): string {
  return `#/${path(item === undefined ? [view] : [view, item], { user })}`
}

/** The link to a run's page. */
export function runHref(id: string, user: string | undefined): string {
  return href({ view: 'runs', item: id, user })
}

/** The place that a fragment names. One that is malformed names the first view. */
export function toPlace(hash: string): Place {
  const [route = '', query] = hash.replace(/^#\/?/, '').split('?')
  try {
    const [view = '', item] = route.split('/').map(decodeURIComponent)
    return { view, item: item || undefined, user: new URLSearchParams(query).get('user') ?? undefined }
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
