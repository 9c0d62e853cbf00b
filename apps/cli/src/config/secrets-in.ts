import type { Config } from './schema.ts'

/** The secrets that are written into a configuration. They are hidden before any toolkit that would hide them is loaded. */
export function secretsInConfig(config: Config): string[] {
  const { model, exchanges = {}, wallet, solana, temporal, telegram, hooks = {}, chains = {}, tools, notify } = config
  const urls = [
    ...Object.values(chains).map(({ rpcUrl }) => rpcUrl),
    ...Object.values(tools?.webhooks ?? {}),
    solana?.rpcUrl,
    notify?.webhook,
  ]
  return [
    ...Object.values(exchanges).flatMap(({ apiKey, secret, password }) => [apiKey, secret, password]),
    ...Object.values(hooks).map(({ secret }) => secret),
    ...Object.values(notify?.headers ?? {}).flatMap(keysIn),
    ...urls.flatMap((url) => keysIn(url?.replace(/^[^/]*\/\/[^/?]*/, ''))),
    model?.apiKey,
    wallet?.privateKey.replace(/^0x/, ''),
    solana?.privateKey,
    solana?.jupiterApiKey,
    temporal?.apiKey,
    telegram?.token,
    // Hiding a passphrase that is a number would damage every figure with those digits.
  ].filter((secret): secret is string => secret !== undefined && !/^[\d.]+$/.test(secret))
}

const keysIn = (text = ''): string[] => text.match(/[\w-]{16,}/g) ?? []
