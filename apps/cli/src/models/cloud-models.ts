import { CapstanError } from '@capstan/core'

/** How Ollama names the models that it runs on its own servers. */
export const CLOUD_NAME = /[:-]cloud$/i

/** A model, and the server that is asked for it. */
export interface ModelPlace {
  model: string
  host: string | undefined
  isOllama: boolean
}

/** Throws if a server that looks local would pass a question for one of these models on to the cloud. */
export async function refuseCloudModels(places: readonly ModelPlace[]): Promise<void> {
  for (const place of places) {
    if (!(await runsInCloud(place))) continue
    throw new CapstanError('USAGE', `Local mode cannot use ${place.model}, which Ollama runs in its cloud.`, {
      hint: 'Name a model that runs on this machine.',
    })
  }
}

async function runsInCloud({ model, host, isOllama }: ModelPlace): Promise<boolean> {
  if (CLOUD_NAME.test(model) || /\bollama\.com\b/i.test(host ?? '')) return true
  if (!isOllama) return false
  // A copy of a cloud model can have any name.
  const { listOllamaModels } = await import('@capstan/ollama')
  const names = await listOllamaModels({ baseURL: host, cloud: true })
  return names.some((name) => [model, `${model}:latest`].some((full) => full.toLowerCase() === name.toLowerCase()))
}
