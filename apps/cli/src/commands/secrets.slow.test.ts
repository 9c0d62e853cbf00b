import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'

test('a secret of capstan.yaml that is pasted into a question is not stored', async () => {
  const [secret, key] = ['secret-of-the-exchange', 'ab'.repeat(32)]
  const config = `exchanges: { kraken: { apiKey: key-of-kraken, secret: ${secret} } }\nwallet: { privateKey: "0x${key}" }`
  const { json, folder } = await project({ 'capstan.yaml': config })
  const { value } = await json('ask', '--sandbox', `Why are ${secret} and ${key} refused?`)
  expect(value.input.question).toBe('Why are [redacted] and [redacted] refused?')
  expect(readFileSync(join(folder, 'data/sandbox.db'), 'latin1')).not.toMatch(new RegExp(`${secret}|${key}`))
})
