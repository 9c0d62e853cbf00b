import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { startProcessTree } from './process-tree.ts'

test.each([undefined, { NOTES: 'here' }])(
  'with the env %o, a server gets that, PATH and HOME, and no more',
  async (env) => {
    const tree = startProcessTree({ command: process.execPath, args: ['-p', 'JSON.stringify(process.env)'], env })
    const { PATH, HOME } = process.env
    expect(JSON.parse(await text(tree.child.stdout))).toEqual({ PATH, HOME, ...env })
    await tree.end()
  },
)
