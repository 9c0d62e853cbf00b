import { existsSync } from 'node:fs'
import { join } from 'node:path'

const root = join(import.meta.dirname, '../../shared/data')

/** Whether the public conformance data lies beside the checkout. Suites that need it use `describe.skipIf`. */
export const hasSharedData = existsSync(root)

/** A path inside the public conformance data. */
export const sharedData = (...parts: string[]): string => join(root, ...parts)
