/** The head of a graph file, with a live action that writes what it pays into the file `paid`. */
export const PAY = `import { appendFileSync, existsSync } from 'node:fs'
import { defineAction, defineGraph, END, field, START } from '@capstan/core'
export const pay = defineAction({
  name: 'pay', description: 'Pays.',
  input: { type: 'object', properties: { usd: { type: 'string' } }, required: ['usd'] },
  prepare: ({ usd }) => ({ summary: 'Pay ' + usd, scope: { account: 'a', mode: 'live' }, spend: [{ asset: 'USD', amount: usd, usd }], plan: { usd } }),
  execute({ usd }) {
    appendFileSync('paid', usd + ' ')
    return { status: 'done', output: 'paid' }
  },
  reconcile: () => ({ status: 'unknown', reason: 'No look-up.', manual: true }),
})`
