import { defineTool, fetchJson, inertText } from '@capstan/core'
import { z } from 'zod'
import { findPlace } from './find-place.ts'

/** Where Open-Meteo is reached. It needs no key. */
export interface WeatherOptions {
  /** Default `https://api.open-meteo.com`. */
  baseUrl?: string
  /** Default `baseUrl` if that is given, else `https://geocoding-api.open-meteo.com`. */
  geocodingUrl?: string
}

const service = 'Open-Meteo'
/** The WMO weather codes. */
const CONDITIONS: [name: string, ...codes: number[]][] = [
  ['clear', 0],
  ['mainly clear', 1],
  ['partly cloudy', 2],
  ['overcast', 3],
  ['fog', 45, 48],
  ['drizzle', 51, 53, 55],
  ['freezing drizzle', 56, 57],
  ['rain', 61, 63],
  ['heavy rain', 65],
  ['freezing rain', 66, 67],
  ['snow', 71, 73, 77],
  ['heavy snow', 75],
  ['rain showers', 80, 81, 82],
  ['snow showers', 85, 86],
  ['thunderstorm', 95],
  ['thunderstorm with hail', 96, 99],
]
const conditions = (code: number | null | undefined) =>
  CONDITIONS.find((entry) => entry.includes(code ?? -1))?.[0] ?? 'unknown'

/** The tool `general_get_weather`. */
export function getWeather(options: WeatherOptions = {}) {
  const {
    baseUrl = 'https://api.open-meteo.com',
    geocodingUrl = options.baseUrl ?? 'https://geocoding-api.open-meteo.com',
  } = options
  const figure = z.number().nullable()
  const label = z.string().transform((text) => inertText(text, 40))
  const current = z.object({
    time: label,
    temperature_2m: figure,
    relative_humidity_2m: figure,
    wind_speed_10m: figure,
    weather_code: figure,
  })
  const series = z.array(figure)
  const daily = z.object({
    time: z.array(label),
    temperature_2m_min: series,
    temperature_2m_max: series,
    precipitation_sum: series,
    weather_code: series,
  })
  const wanted = (shape: object) =>
    Object.keys(shape)
      .filter((name) => name !== 'time')
      .join()
  return defineTool({
    name: 'general_get_weather',
    description: 'The weather now and the daily forecast for a city: temperature, rain and wind, from Open-Meteo.',
    input: z.object({
      place: z.string().trim().min(2).max(100).describe('Such as "Lisbon" or "Paris, Texas".'),
      days: z.number().int().min(1).max(16).default(3),
    }),
    readOnly: true,
    async execute({ place, days }, { signal }) {
      const { name, latitude, longitude } = await findPlace(place, geocodingUrl, signal)
      const search = new URLSearchParams({
        latitude: String(latitude),
        longitude: String(longitude),
        current: wanted(current.shape),
        daily: wanted(daily.shape),
        forecast_days: String(days),
        timezone: 'auto',
      })
      const reply = z.object({ timezone: label, current, daily })
      const {
        timezone,
        current: now,
        daily: each,
      } = await fetchJson(new URL(`/v1/forecast?${search}`, baseUrl), { service, reply, signal })
      return {
        place: name,
        timeZone: timezone,
        now: {
          localTime: now.time,
          conditions: conditions(now.weather_code),
          temperatureC: now.temperature_2m,
          humidityPercent: now.relative_humidity_2m,
          windKmh: now.wind_speed_10m,
        },
        forecast: each.time.slice(0, days).map((date, day) => ({
          date,
          conditions: conditions(each.weather_code[day]),
          minC: each.temperature_2m_min[day],
          maxC: each.temperature_2m_max[day],
          precipitationMm: each.precipitation_sum[day],
        })),
        source: service,
      }
    },
  })
}
