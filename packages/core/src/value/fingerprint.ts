/** 22 characters of a text's SHA-256. Node's crypto module is loaded on first use, as it takes milliseconds. */
export function fingerprint(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('base64url').slice(0, 22)
}
