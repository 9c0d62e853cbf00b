const KEY = 'capstan.token'

/** The bearer token of this tab. */
export function getToken(): string {
  return sessionStorage.getItem(KEY) ?? ''
}

/** Keeps a token, given alone or within a link, until the tab is closed. */
export function setToken(tokenOrLink: string): void {
  const fragment = tokenOrLink.split('#')[1]
  const token = new URLSearchParams(fragment).get('token') ?? tokenOrLink
  // Anything else could not go into a header, and would look like a server that is down.
  sessionStorage.setItem(KEY, token.replace(/[^!-~]/g, ''))
}

/** Forgets the token, and all that this browser has kept of the account. */
export function signOut(): void {
  sessionStorage.clear()
  for (const key of Object.keys(localStorage)) if (key.startsWith('capstan.kept.')) localStorage.removeItem(key)
  location.replace(location.pathname)
}

/** Moves a token out of the address, so that it is not bookmarked or shown. Returns whether there was one. */
export function takeTokenFromLink(): boolean {
  if (!location.hash.startsWith('#token=')) return false
  setToken(location.hash)
  history.replaceState(null, '', `${location.pathname}#/`)
  return true
}
