// `npm start -- ARGS` is `capstan ARGS`. With no arguments it asks the sandbox a few questions.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { join } from 'node:path'
import { env, root, setUp } from './workspace.mjs'

const QUESTIONS = ['What is the price of BTC?', 'Chart ETH for the last 7 days', 'Show my portfolio']

const options = { cwd: process.env.INIT_CWD, env }
const node = join(root, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node')
const command = join(root, 'apps/cli/dist/capstan.js')

/** The sandbox's answer, or else all that the command said of its failure. */
function ask(question) {
  return new Promise((resolve) =>
    execFile(node, [command, 'ask', '--sandbox', question], options, (error, stdout, stderr) =>
      resolve(error ? { failed: true, text: stderr || `${error.message}\n` } : { failed: false, text: stdout }),
    ),
  )
}

async function capstan(args) {
  const child = spawn(node, [command, ...args], { ...options, stdio: 'inherit' })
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
  const answers = QUESTIONS.map(ask)
  for (const [at, question] of QUESTIONS.entries()) {
    console.log(`\n> capstan ask --sandbox "${question}"`)
    const { failed, text } = await answers[at]
    process[failed ? 'stderr' : 'stdout'].write(text)
    if (failed) process.exitCode = 1
  }
  console.log('\nNext: "npm start -- demo" kills an order in mid-flight, and "npm start -- --help" lists the commands.')
}
