import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRuntime } from '@capstan/core'
import { onTestFinished } from 'vitest'
import { type GeneralOptions, generalToolkit } from '../src/index.ts'

/** A runtime with the toolkit. `call` takes a tool's name without its prefix. */
export function setUp(options?: GeneralOptions) {
  const runtime = createRuntime({ tools: [generalToolkit(options)], reliability: { retry: { initialDelayMs: 0 } } })
  return {
    runtime,
    call: (name: string, args: object = {}, user?: string) => runtime.call(`general_${name}`, args, { user }),
  }
}

/** An empty workspace inside a folder of its own, both gone after the test. */
export function tempWorkspace() {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), 'capstan-general-')))
  onTestFinished(() => rmSync(outer, { recursive: true }))
  mkdirSync(join(outer, 'work'))
  return { outer, workspace: join(outer, 'work') }
}
