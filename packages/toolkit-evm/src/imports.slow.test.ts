import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'

test('making the toolkit and its schemas does not load viem', () => {
  const script = `
    import { registerHooks } from 'node:module'
    const seen = new Set()
    registerHooks({ resolve: (name, context, next) => (seen.add(name.split('/')[0]), next(name, context)) })
    const { evmToolkit } = await import(${JSON.stringify(new URL('index.ts', import.meta.url))})
    Object.values(evmToolkit({ wallet: '0x01' })).map((tool) => tool.inputSchema)
    console.log(seen.has('zod'), seen.has('viem'))`
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe(
    'true false\n',
  )
})
