import { CapstanError, fetchJson, inertText } from '@capstan/core'
import { z } from 'zod'
import { isNameOf } from './region-names.ts'

const service = 'Open-Meteo'

/** The service matches a bare name only, so what follows a comma picks among its answers. */
export async function findPlace(place: string, baseUrl: string, signal: AbortSignal) {
  const [name = '', ...regions] = place.split(',').map((part) => part.trim())
  const text = z.string().optional()
  const hit = z.object({
    name: z.string(),
    latitude: z.number(),
    longitude: z.number(),
    admin1: text,
    country: text,
    country_code: text,
  })
  const url = new URL(`/v1/search?${new URLSearchParams({ name, count: '20' })}`, baseUrl)
  const { results = [] } = await fetchJson(url, {
    service,
    reply: z.object({ results: z.array(hit).optional() }),
    signal,
  })
  const places = results.map((each) => ({
    ...each,
    name: inertText([each.name, each.admin1, each.country].filter(Boolean).join(', ')),
    regions: [each.admin1, each.country, each.country_code],
  }))
  const found = places.find((each) =>
    regions.every((region) => !region || each.regions.some((known) => isNameOf(known, region))),
  )
  if (found) return found
  const hint =
    places.length > 0
      ? `Use one of: ${places
          .slice(0, 5)
          .map((each) => each.name)
          .join('; ')}.`
      : 'Try the name of a nearby city.'
  throw new CapstanError('PLACE_NOT_FOUND', `No place matches "${inertText(place)}".`, { hint })
}
