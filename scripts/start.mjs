// `npm start -- ARGS` is `capstan ARGS`. With no arguments it asks the sandbox a few questions.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { join } from 'node:path'
import { env, root, setUp } from './workspace.mjs'

const QUESTIONS = ['What is the price of BTC?', 'What is my wallet balance?', 'What is the gas price?']

async function capstan(args) {
  const options = { cwd: process.env.INIT_CWD, env, stdio: 'inherit' }
  const node = join(root, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node')
  const child = spawn(node, [join(root, 'apps/cli/dist/capstan.js'), ...args], options)
  // A terminal sends Ctrl-C to the command itself, and a second copy would turn "cancel this turn" into "quit".
  process.removeAllListeners('SIGINT').on('SIGINT', () => process.stdin.isTTY || child.kill('SIGINT'))
  process.removeAllListeners('SIGTERM').on('SIGTERM', () => child.kill('SIGTERM'))
  // The shell between npm and this script passes no signal on, so a killed npm shows only as a new parent.
  const { ppid } = process
  const watch = setInterval(() => process.ppid === ppid || child.killed || child.kill('SIGTERM'), 500)
  const [code, signal] = await once(child, 'exit')
  clearInterval(watch)
  if (code !== 0) process.exit(code ?? 128 + constants.signals[signal])
}

setUp()
const args = process.argv.slice(2)
if (args.length > 0) await capstan(args)
else {
  for (const question of QUESTIONS) {
    console.log(`\n> capstan ask --sandbox "${question}"`)
    await capstan(['ask', '--sandbox', question])
  }
  console.log('\nNext: "npm start -- demo" kills an order in mid-flight, and "npm start -- --help" lists the commands.')
}
