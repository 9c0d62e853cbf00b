import type { Schema } from '@capstan/core'

const shape = () => ({ type: 'object', properties: { question: { type: 'string' } }, required: ['question'] })

/**
 * The input of the command's graph. The runtime checks it before it stores a run, a fork or an update, so a secret is
 * refused here whichever way it came. It is written without Zod, which start-up does not load.
 */
export const questionInput: Schema = {
  '~standard': {
    version: 1,
    vendor: 'capstan',
    jsonSchema: { input: shape, output: shape },
    async validate(value: unknown) {
      const { findSecret } = await import('./secrets/find-secret.ts')
      const message = findSecret((value as { question: string }).question)
      return message ? { issues: [{ message }] } : { value }
    },
  },
}
