import { type ConnectionOptions, callEndpoint } from '@capstan/core/provider'
import { ollamaServer } from './server.ts'

/** Options of {@link listOllamaModels}. */
export interface ListOllamaModelsOptions extends ConnectionOptions {
  /** Default: a limit of five seconds. */
  signal?: AbortSignal
  /** True lists only the models that Ollama runs on another host, and false only the others. Default: both. */
  cloud?: boolean
}

/**
 * The names of the models that an Ollama server has. Throws `MODEL_UNAVAILABLE` when it is not running.
 *
 * @example
 * const onThisHost = await listOllamaModels({ cloud: false })
 */
export function listOllamaModels(options: ListOllamaModelsOptions = {}): Promise<string[]> {
  const server = ollamaServer(options)
  return callEndpoint('Ollama', server.endpoint, options.signal, () =>
    server.use('', options.signal ?? AbortSignal.timeout(5000), async (client) => {
      const { models } = await client.list()
      const isCloud = (model: object): boolean => 'remote_host' in model && Boolean(model.remote_host)
      return models.filter((model) => isCloud(model) === (options.cloud ?? isCloud(model))).map(({ name }) => name)
    }),
  )
}
