import type { Hash } from 'node:crypto'

/** Node's crypto module is loaded on first use, as it would be a quarter of the time that importing core takes. */
export const sha256 = (): Hash => process.getBuiltinModule('node:crypto').createHash('sha256')

/** 22 characters of a text's SHA-256. */
export function fingerprint(text: string): string {
  return process.getBuiltinModule('node:crypto').hash('sha256', text, 'base64url').slice(0, 22)
}
