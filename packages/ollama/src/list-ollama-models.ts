import { type ConnectionOptions, callEndpoint } from '@capstan/core/provider'
import { ollamaServer } from './server.ts'

/** Options of {@link listOllamaModels}. */
export interface ListOllamaModelsOptions extends ConnectionOptions {
  /** Default: a limit of five seconds. */
  signal?: AbortSignal
}

/** The names of the models that an Ollama server has. Throws `MODEL_UNAVAILABLE` when it is not running. */
export function listOllamaModels(options: ListOllamaModelsOptions = {}): Promise<string[]> {
  const server = ollamaServer(options)
  return callEndpoint('Ollama', server.endpoint, options.signal, () =>
    server.use('', options.signal ?? AbortSignal.timeout(5000), async (client) => {
      const { models } = await client.list()
      return models.map(({ name }) => name)
    }),
  )
}
