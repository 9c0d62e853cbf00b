// A stdio server of the 2025 protocol that misbehaves on request. It logs its starts and calls to the file in LOG.
import { appendFileSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { answer } from './odd-tools.mjs'

const mode = process.argv[2]
const log = (line) => process.env.LOG && appendFileSync(process.env.LOG, `${line}\n`)
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))

log(`start ${process.pid}`)
if (mode === 'exit' || (mode === 'third-time' && readFileSync(process.env.LOG, 'utf8').split('start').length <= 3)) {
  console.error(`no database, with key ${process.env.API_KEY}`)
  process.exit(3)
}
if (mode === 'stubborn') {
  process.on('SIGTERM', () => {})
  setInterval(() => {}, 1000)
}
console.log('Welcome! \u001b[31m{"not":"MCP"}')
createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line)
  if (mode === 'no-probe' && message.method === 'server/discover') process.exit(1)
  if (mode !== 'hang') answer(message, { send, log, drop: () => process.exit(1), badTools: mode === 'bad-tools' })
})
