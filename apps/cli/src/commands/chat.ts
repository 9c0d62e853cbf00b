import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { type Run, suggest, toErrorInfo } from '@capstan/core'
import { dataFolder } from '../config/data-folder.ts'
import { flagText } from '../config/repeat-flags.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { attend } from '../follow/attend.ts'
import { lastSeq } from '../follow/follow-run.ts'
import type { Flags } from '../program/flags.ts'
import { table } from '../render/table.ts'
import { tokens } from '../render/units.ts'
import { type Session, withSession } from '../session/session.ts'
import { readHistory, writeHistory } from '../terminal/line-history.ts'
import { type LineReader, lineReader } from '../terminal/line-reader.ts'
import { complain, note, print, printJson } from '../terminal/output.ts'

const HELP = [
  ['/help', 'show this'],
  ['/clear', 'start a new conversation'],
  ['/usage', 'show the tokens used so far'],
  ['/approvals', 'decide on what was left for later'],
  ['/exit', 'leave (or Ctrl-D). Ctrl-C cancels a turn, not the chat'],
] as const
const MODES = {
  sandbox: 'Sandbox: everything is simulated.',
  paper: 'Live market data; no real money moves.',
  live: 'LIVE: orders and transactions move real money.',
}

const newThread = (): string => `chat-${randomBytes(4).toString('hex')}`

/** `capstan chat`. With `--json` it prints the list of its runs when it ends. */
export function chat(options: Flags & { thread?: string; first?: string }): Promise<ExitCode> {
  return withSession(options, {}, async (session) => {
    const historyFile = join(dataFolder(), 'chat-history')
    const history = process.stdin.isTTY ? readHistory(historyFile) : []
    const reader = lineReader(history)
    try {
      note(`${MODES[session.settings.mode]} /help lists the commands.`)
      const runs = await converse(session, reader, options.thread ?? newThread(), options.first)
      if (options.json) printJson(runs)
      return EXIT.done
    } finally {
      reader.close()
      if (process.stdin.isTTY) writeHistory(historyFile, history)
    }
  })
}

async function converse(session: Session, reader: LineReader, firstThread: string, first?: string): Promise<Run[]> {
  const { runtime, app, settings } = session
  const { user, json } = settings.flags
  const say = json ? note : print
  const runs = new Map<string, Run>()
  let thread = firstThread
  const show = async (started: Run, after?: number): Promise<void> => {
    const { run } = await attend(session, started, { reader, after, cancels: true, quiet: json })
    runs.set(run.id, run)
  }
  const commands: Record<string, () => unknown> = {
    '/help': () => say(table(HELP)),
    '/clear'() {
      thread = newThread()
      say('This is a new conversation.')
    },
    '/usage'() {
      const sum = (key: Exclude<keyof Run['usage'], 'usd'>): number =>
        [...runs.values()].reduce((total, run) => total + (run.usage[key] ?? 0), 0)
      const usage = {
        inputTokens: sum('inputTokens'),
        outputTokens: sum('outputTokens'),
        cachedInputTokens: sum('cachedInputTokens'),
      }
      say(`${tokens(usage)}, over ${runs.size} ${runs.size === 1 ? 'question' : 'questions'}.`)
    },
    async '/approvals'() {
      const waiting = await runtime.list({ thread, user, status: 'waiting' })
      if (waiting.length === 0) say('Nothing is waiting in this conversation.')
      for (const run of waiting.reverse()) await show(run, await lastSeq(runtime, run))
    },
  }

  for (let line = first || (await nextLine(reader)); line !== undefined; line = await nextLine(reader)) {
    const command = /^\/\w+$/.test(line) ? line.toLowerCase() : undefined
    if (/^\/?(exit|quit)$/i.test(line)) break
    try {
      if (command && !commands[command])
        note(
          `There is no command ${command}. ${suggest(
            command,
            HELP.map(([name]) => name),
          )}`,
        )
      else if (command) await commands[command]?.()
      else if (line !== '') await show(await runtime.start(app, { question: line }, { thread, user }))
    } catch (error) {
      complain(toErrorInfo(error))
    }
  }
  if ([...runs.values()].some((run) => run.thread === thread))
    note(`To go on: capstan chat --thread ${thread}${flagText(settings)}`)
  return [...runs.values()]
}

/** The next line. Ctrl-C drops what was typed; twice on an empty line, it ends the chat. */
async function nextLine(reader: LineReader): Promise<string | undefined> {
  for (let warned = false; ; warned = true) {
    const interrupted = new AbortController()
    const onInterrupt = (): void => void (reader.clear() || interrupted.abort())
    process.on('SIGINT', onInterrupt)
    const line = await reader.read('> ', interrupted.signal)
    process.off('SIGINT', onInterrupt)
    if (!interrupted.signal.aborted || warned) return line?.trim()
    note('To leave, press Ctrl-C again, or Ctrl-D.')
  }
}
