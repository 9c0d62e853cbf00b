import type { Mode } from '@capstan/core'

/** The reply of `GET /session`. */
export interface Session {
  user?: string
  mode?: Mode
  time: string
  chat?: { graph: string; kind: 'graph' | 'agent'; suggestions: string[] }
}
