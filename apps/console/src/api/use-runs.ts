import type { Run } from '@capstan/core'
import { useRef, useState } from 'preact/hooks'
import { get, path } from './client.ts'
import { type Resource, useLoader } from './use-resource.ts'

/** The reply of `GET /runs`. */
export interface Page {
  runs: Run[]
  next?: string
}

/** The newest runs that fit a filter, kept up to date. `more` adds a page of older ones, where there are any. */
export function useRuns(filter: Record<string, string | undefined>): Resource<Run[]> & { more?: () => void } {
  const key = JSON.stringify(filter)
  const [wanted, setWanted] = useState({ key, pages: 1 })
  const pages = wanted.key === key ? wanted.pages : 1
  const shown = useRef<{ key: string; page: Page }>(undefined)

  const { data, error } = useLoader(`runs ${key} ${pages}`, async () => {
    const all: Page = { runs: [] }
    for (let count = 0; count === 0 || (count < pages && all.next); count++) {
      const page = await get<Page>(path(['runs'], { ...filter, limit: 30, cursor: all.next }))
      all.runs.push(...page.runs)
      all.next = page.next
    }
    return all
  })
  if (data) shown.current = { key, page: data }
  const page = shown.current?.key === key ? shown.current.page : undefined
  return { data: page?.runs, error, more: page?.next ? () => setWanted({ key, pages: pages + 1 }) : undefined }
}
