import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { append, defineGraph, END, field, START } from '../src/index.ts'

export const logState = () => ({ log: field<unknown[]>([], { reduce: append }) })

/** A graph of one node, whose return value becomes `out`. */
export const single = (body, options = undefined, graph = {}) =>
  defineGraph({ name: 'single', state: { out: field<unknown>(null) }, ...graph })
    .node('only', async (_, ctx) => ({ out: await body(ctx) }), options)
    .edge(START, 'only')
    .edge('only', END)
    .compile()

/** A graph of one parallel node over a log. */
export const fork = (branches, options = undefined) =>
  defineGraph({ name: 'fork', state: logState() })
    .parallel('both', branches, options)
    .edge(START, 'both')
    .edge('both', END)
    .compile()

export const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
export const aborted = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve))

export function tempFile(name = 'store.db') {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, name)
}

export async function collect(events) {
  const all = []
  for await (const event of events) all.push(event)
  return all
}
