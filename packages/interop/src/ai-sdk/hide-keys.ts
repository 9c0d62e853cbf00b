import { registerSecret } from '@capstan/core'

type Headers = Record<string, string | undefined>

/** Registers the keys that a model sends, as servers echo them in errors. The SDK's providers keep them in `config.headers`. */
export async function hideKeys(model: object, given: Headers | undefined): Promise<void> {
  const { headers } =
    (model as { config?: { headers?: Headers | (() => Headers | PromiseLike<Headers>) } }).config ?? {}
  // A provider that has no key throws here, and has none to hide.
  const own = await Promise.resolve()
    .then(() => (typeof headers === 'function' ? headers() : headers))
    .catch(() => undefined)
  for (const [name, value] of [own, given].flatMap((each) => Object.entries(each ?? {}))) {
    if (/^authorization$|(key|token)$/i.test(name)) registerSecret(value?.replace(/^(Bearer|Basic) /i, ''))
  }
}
