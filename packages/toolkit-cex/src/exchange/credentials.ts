import { registerSecret } from '@capstan/core'

const FIELDS = ['apiKey', 'secret', 'password', 'privateKey']
const FIGURE = /^[\d.]+$/
const SHORTEST_HIDDEN = 4
const SHORTEST_UNLIKELY = 16

function credentialsOf(holder: object): string[] {
  const values = FIELDS.map((field) => Reflect.get(holder, field))
  return values.filter((value) => typeof value === 'string' && value.length >= SHORTEST_HIDDEN)
}

/**
 * Hides credentials in every error, result and trace of the process. Left out are those that could stand in an honest
 * result: a figure, and a short phrase that one user of many has chosen.
 */
export function hideCredentials(holder: object, { ofOneUser }: { ofOneUser: boolean }): void {
  for (const value of credentialsOf(holder)) {
    const couldBeText = FIGURE.test(value) || (ofOneUser && value.length < SHORTEST_UNLIKELY)
    if (!couldBeText) registerSecret(value)
  }
}

/** What an exchange said, without any of the credentials that it was sent. */
export const withoutCredentials = (holder: object, text: string): string =>
  credentialsOf(holder).reduce((rest, value) => rest.replaceAll(value, '[redacted]'), text)
