import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { decimal, type Model, type ModelReply, type ModelRequest } from '@capstan/core'
import type { Activity } from './activity.ts'

/** What models did in a backtest. `usd` is the cost of the requests that were really sent, where it is known. */
export interface ModelUse {
  requests: number
  cached: number
  usd: string
}

interface Cache {
  get(key: string): ModelReply | undefined | Promise<ModelReply | undefined>
  set(key: string, reply: ModelReply): unknown
}

const inMemory = new WeakMap<Model, Map<string, ModelReply>>()

function memoryOf(model: Model): Cache {
  if (!inMemory.has(model)) inMemory.set(model, new Map())
  return inMemory.get(model) as Cache
}

function folderCache(folder: string): Cache {
  const fileOf = (key: string): string => join(folder, `${key}.json`)
  return {
    // A file that cannot be read is asked for again, and replaced.
    get: (key) =>
      readFile(fileOf(key), 'utf8')
        .then(JSON.parse)
        .catch(() => undefined),
    async set(key, reply) {
      const draft = fileOf(randomUUID())
      await mkdir(folder, { recursive: true, mode: 0o700 })
      await writeFile(draft, JSON.stringify(reply))
      await rename(draft, fileOf(key))
    },
  }
}

function keyOf(
  { provider, id }: Model,
  { instructions, messages, tools, output, maxOutputTokens }: ModelRequest,
): string {
  const specs = tools.map(({ name, description, inputSchema }) => [name, description, inputSchema])
  const request = JSON.stringify([provider, id, instructions, messages, specs, output, maxOutputTokens])
  return createHash('sha256').update(request).digest('hex')
}

/** Answers a repeated request from a folder, or with none from the memory of that model object. */
export function cachedModels(
  folder: string | undefined,
  activity: Activity,
): { use: ModelUse; resolve(model: Model): Model } {
  const use: ModelUse = { requests: 0, cached: 0, usd: '0' }

  function resolve(model: Model): Model {
    const cache = folder === undefined ? memoryOf(model) : folderCache(folder)
    const generate: Model['generate'] = (request, options) =>
      activity.outside(async () => {
        const key = keyOf(model, request)
        const known = await cache.get(key)
        use.requests++
        use.cached += known ? 1 : 0
        if (known) return known
        const reply = await model.generate(request, options)
        use.usd = `${decimal(use.usd).plus(reply.usage.usd ?? 0)}`
        await cache.set(key, reply)
        return reply
      })
    return Object.create(model, { generate: { value: generate } })
  }

  return { use, resolve }
}
