import { expect, test } from 'vitest'
import { parseConfig } from './parse-config.ts'

const token = '7000001:AAF-stand-in-token_0123456789abcdefg'
const parse = (text: string) => parseConfig(text, 'capstan.yaml', { BOT: token })
const telegram = (lines: string) => `telegram:\n  token: \${BOT}\n  ${lines}\n`

test.for(['users: [11]', 'users: 11', 'users: ["11"]', 'Users:\r\n    - 11 # me'])('reads %j', (users) => {
  expect(parse(telegram(users)).telegram).toEqual({ token, users: ['11'] })
})

test.for([
  [telegram('users: ["@ann"]'), /capstan.yaml:3.*numeric id/],
  [telegram('users: 11, 22'), /capstan.yaml:3.*\[111, 222\]/],
  [telegram('group: -5'), /telegram.users is missing/],
  [telegram('users: []\n  group: 5'), /capstan.yaml:4.*negative/],
  [`telegram:\n  token: bot${token}\n  users: []`, /^(?!.*AAF).*capstan.yaml:2.*BotFather/],
  ['hooks:\n  a:\n    graph: buy\n    secret: hunter2', /^(?!.*hunter2).*capstan.yaml:4.*16 or more/],
  ['hooks:\n  a:\n    run: bot\n    secret: 0123456789012345678', /capstan.yaml:3.*either graph/],
] as const)('names the line of a setting that could not work (%#)', ([text, message]) => {
  expect(() => parse(text)).toThrow(message)
})
