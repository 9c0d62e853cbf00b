import type { ToolResult } from '@capstan/core'
import { safeLine } from '../terminal/safe-text.ts'

/** How a call ended, in a few words. */
export function describeResult(result: ToolResult, maxChars = 160): string {
  switch (result.status) {
    case 'ok':
      return 'ok'
    case 'error':
      return safeLine(`${result.error.code}: ${result.error.message}`, maxChars)
    case 'denied':
      return safeLine(`denied (${result.code}): ${result.reason}`, maxChars)
    case 'unknown':
      return safeLine(`outcome unknown: ${result.reason}`, maxChars)
    case 'waiting':
      return 'waiting'
  }
}
