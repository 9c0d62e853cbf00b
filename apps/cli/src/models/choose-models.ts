import { CapstanError, type Model, registerSecret, suggest } from '@capstan/core'
import { isUrl } from '../config/location.ts'
import type { Settings } from '../config/settings.ts'
import { CLOUD_NAME, type ModelPlace, refuseCloudModels } from './cloud-models.ts'
import { type ModelOptions, PROVIDERS, readModelSpec } from './providers.ts'

const OLLAMA_PROBE_MS = 2000

/** The models that answer. */
export interface Models {
  lead: Model
  /** Tried in turn when the lead fails. */
  fallbacks: Model[]
  /** In mixed mode, who is behind `ask_remote`. */
  remote?: Model
  /** Which they are and why, for the person. */
  description: string
}

/** A model as `provider/id`. */
export const modelName = ({ provider, id }: Model): string => `${provider}/${id}`

/** The models that the flags and configuration ask for; else by the first key found; else a running Ollama's. */
export async function chooseModels({
  flags,
  config,
  env,
}: Pick<Settings, 'flags' | 'config' | 'env'>): Promise<Models> {
  const configured = { ...config.model, provider: config.model?.provider && providerName(config.model.provider) }
  const mode = flags.mode ?? configured.mode
  const flagged = flags.provider
    ? { provider: providerName(flags.provider), model: flags.model }
    : flags.model
      ? readModelSpec(flags.model)
      : {}
  const keyOf = (provider: string): string | undefined => PROVIDERS.get(provider)?.keys.find((name) => env[name])

  /** A key or an address in the configuration belongs to the provider named there, and goes to no other. */
  const optionsFor = (provider: string): ModelOptions =>
    provider === configured.provider
      ? {
          model: configured.name,
          apiKey: configured.apiKey,
          baseURL: configured.baseUrl,
          contextTokens: configured.contextTokens,
        }
      : { contextTokens: configured.provider ? undefined : configured.contextTokens }

  const made: ModelPlace[] = []

  async function make(provider: string, model: string | undefined): Promise<Model> {
    const options = optionsFor(provider)
    options.model = model ?? options.model
    registerSecret(options.apiKey)
    const known = PROVIDERS.get(provider)
    const variable = known ? keyOf(provider) : 'CAPSTAN_API_KEY'
    if (options.apiKey) options.keyHint = 'Set model.apiKey in capstan.yaml to a valid key.'
    else if (variable && !options.baseURL) options.keyHint = `Set ${variable} to a valid key.`
    else options.keyHint = 'Give its key as model.apiKey in capstan.yaml.'
    const host = provider === 'ollama' ? (options.baseURL ?? (env.OLLAMA_HOST?.trim() || undefined)) : provider
    if (provider === 'ollama') options.model ??= await installedModel(host)
    else if (known && !options.apiKey && !keyOf(provider))
      throw noModel(`${provider} has no key.`, `Set ${known.keys[0]}.`)
    made.push({ model: options.model ?? '', host, isOllama: provider === 'ollama' })
    if (known) return (await known.load())(options)
    if (!options.model)
      throw new CapstanError('USAGE', 'A compatible server needs the name of a model.', { hint: 'Add --model NAME.' })
    const { openaiCompatible } = await import('@capstan/openai')
    const apiKey = options.apiKey ?? (provider === wanted ? env.CAPSTAN_API_KEY : undefined)
    return openaiCompatible({ ...options, model: options.model, baseURL: provider, apiKey })
  }

  const name = flagged.model ?? (configured.provider ? undefined : configured.name)
  const localName = flags.localModel ?? configured.localModel
  const withKey = [...PROVIDERS.keys()].filter(keyOf)
  const found = withKey.find((provider) => name && PROVIDERS.get(provider)?.names?.test(name)) ?? withKey[0]
  const localOnly = mode === 'local' || (!mode && flags.localModel !== undefined && !flagged.provider && !flagged.model)
  const wanted = flagged.provider ?? (localOnly && !isLocal(configured.provider) ? undefined : configured.provider)
  const provider = wanted ?? (localOnly ? undefined : found) ?? 'ollama'
  if (provider === 'ollama' && (mode === 'remote' || mode === 'mixed')) {
    throw noModel(`--mode ${mode} needs a cloud provider.`, `Set ${KEY_NAMES}.`)
  }
  const specs = (flags.fallback ?? configured.fallback ?? [])
    .flatMap((spec) => spec.split(','))
    .map((spec) => readModelSpec(spec.trim()))
  const cloud = [provider, ...(flags.fallback ? specs.map((spec) => spec.provider) : [])].find(
    (name) => name && !isLocal(name),
  )
  if (mode === 'local' && cloud)
    throw new CapstanError('USAGE', `--mode local cannot use ${cloud}.`, { hint: 'Use --mode mixed or remote.' })

  const first = await make(provider, provider === 'ollama' ? (flags.localModel ?? name ?? localName) : name)
  const lead = mode === 'mixed' ? await make('ollama', localName) : first
  const usable = specs.filter((spec) => mode !== 'local' || isLocal(spec.provider ?? provider))
  const fallbacks = await Promise.all(usable.map((spec) => make(spec.provider ?? provider, spec.model)))
  if (localOnly) await refuseCloudModels(made)
  const why = wanted
    ? ''
    : provider !== 'ollama'
      ? ` (found ${keyOf(provider)})`
      : localOnly
        ? ' (local)'
        : ' (no key found)'
  const description = [
    mode === 'mixed' ? `${modelName(lead)}, which can ask ${modelName(first)}${why}` : `${modelName(first)}${why}`,
    ...fallbacks.map((model) => `then ${modelName(model)}`),
  ].join(', ')
  return { lead, fallbacks, remote: mode === 'mixed' ? first : undefined, description }
}

const KEY_NAMES = 'OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY or MINIMAX_API_KEY'

function noModel(reason: string, hint: string): CapstanError {
  return new CapstanError('NO_MODEL', `This needs a model, and ${reason}`, { hint })
}

function providerName(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text
  if (PROVIDERS.has(text.toLowerCase())) return text.toLowerCase()
  throw new CapstanError('USAGE', `There is no provider called "${text}".`, {
    hint: suggest(text, [...PROVIDERS.keys(), 'a URL']),
  })
}

function isLocal(provider: string | undefined): boolean {
  if (provider === undefined || !isUrl(provider)) return provider === 'ollama'
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(provider)?.hostname ?? '')
}

async function installedModel(baseURL: string | undefined): Promise<string> {
  const { listOllamaModels, ollama } = await import('@capstan/ollama')
  const usual = ollama().id
  const hint = `Set ${KEY_NAMES} in .env, or start Ollama and run "ollama pull ${usual}".`
  const names = await listOllamaModels({ baseURL, cloud: false, signal: AbortSignal.timeout(OLLAMA_PROBE_MS) }).catch(
    () => {
      throw noModel('there is no API key to use and no Ollama running.', hint)
    },
  )
  const local = names.filter((name) => !/embed|minilm|bge/i.test(name) && !CLOUD_NAME.test(name))
  const chosen = local.find((name) => name.split(':')[0] === usual) ?? local[0]
  if (!chosen) throw noModel('there is no API key to use and Ollama has no chat model.', hint)
  return chosen
}
