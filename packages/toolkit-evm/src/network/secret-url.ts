import { CapstanError, redact, registerSecret } from '@capstan/core'

/** The parts of a URL in which providers put keys. */
function keyParts(url: string): string[] {
  const { username, password, pathname, searchParams } = new URL(url)
  return [username, password, ...pathname.split('/'), ...searchParams.values()].filter((part) => part.length >= 4)
}

/** Checks an RPC URL, and registers as secrets the parts of it that look like keys. */
export function hideUrl(chain: string, url: string): string {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new CapstanError('INVALID_OPTION', `The rpcUrl of "${chain}" is not an http or https URL.`)
  }
  // A plain word such as "arbitrum" is often a path segment, and must stay readable everywhere else.
  const keys = keyParts(url).filter((part) => part.length >= 20 || /\d/.test(part))
  if (keys.length > 0) for (const secret of [url, ...keys]) registerSecret(secret)
  return url
}

/** What a node said, without any part of its URL that it may have echoed. */
export function withoutUrl(text: string, url: string): string {
  const parts = [url, new URL(url).host, ...keyParts(url)]
  return redact(parts.reduce((rest, part) => rest.replaceAll(part, '[redacted]'), text))
}
