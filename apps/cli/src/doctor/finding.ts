import { toErrorInfo } from '@capstan/core'

/** What one check found. The detail of a warning or a failure gives the remedy. */
export interface Finding {
  name: string
  status: 'ok' | 'warning' | 'failed'
  detail: string
}

/** Runs a check, which resolves to what it found or throws what is wrong. */
export async function examine(name: string, check: () => Promise<string>): Promise<Finding> {
  try {
    return { name, status: 'ok', detail: await check() }
  } catch (error) {
    return failure(name, error)
  }
}

/** The finding for something thrown. */
export function failure(name: string, error: unknown): Finding {
  const { code, message } = toErrorInfo(error)
  return { name, status: 'failed', detail: `${message} [${code}]` }
}
