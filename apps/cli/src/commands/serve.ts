import { existsSync } from 'node:fs'
import { CapstanError, toErrorInfo } from '@capstan/core'
import { type Hook, serve as listen } from '@capstan/server'
import { consoleBacktester } from '../backtest/console-backtester.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { consoleFolder } from '../own-files.ts'
import type { Flags, TemporalFlags } from '../program/flags.ts'
import { asWorker } from '../session/as-worker.ts'
import { withSession } from '../session/session.ts'
import { scheduledRuntime } from '../session/temporal.ts'
import { note, warn } from '../terminal/output.ts'
import { aborted, stopSignal } from '../terminal/stop-signal.ts'

const SUGGESTIONS = ['What is the price of BTC?', 'What is the price of ETH?', 'What is the gas price?']

/** `capstan serve`. */
export function serve(options: Flags & TemporalFlags & { port?: number }): Promise<ExitCode> {
  if (options.user !== undefined) {
    throw new CapstanError('USAGE', '"serve" cannot take --user: its link sees and approves for every user.', {
      hint: 'To give each user a token of their own, call serve() from @capstan/server with authenticate.',
    })
  }
  return withSession(
    options,
    { ...asWorker(), notifies: true, connect: scheduledRuntime(options) },
    async ({ runtime, settings, toolbox, app, bot, files }) => {
      await toolbox.loadAll()
      const { mode, config, env } = settings
      const hasConsole = existsSync(consoleFolder)
      if (!hasConsole) warn('The web console has not been built, so only the API is served.')
      const { signal } = stopSignal()
      const server = await listen(runtime, {
        port: options.port,
        token: env.CAPSTAN_TOKEN,
        staticDir: hasConsole ? consoleFolder : undefined,
        chat: app.name,
        hooks: config.hooks as Record<string, Hook> | undefined,
        backtester: consoleBacktester(settings, files),
        mode: mode === 'paper' && config.trading === 'off' ? undefined : mode,
        suggestions: mode === 'sandbox' ? [...SUGGESTIONS, 'What is my wallet balance?'] : SUGGESTIONS,
        onError: (error) => warn(toErrorInfo(error).message),
      })
      // Written directly, as the token is the one secret that must be shown.
      const { url, link, token } = server
      process.stdout.write(`${options.json ? JSON.stringify({ url, link, token, mode }) : `Open ${link}`}\n`)
      note(`Serving on ${url} (${mode}). Ctrl-C stops.`)
      for (const name of Object.keys(config.hooks ?? {})) note(`Taking alerts at ${url}/hooks/${name}/SECRET.`)
      await Promise.all([aborted(signal), bot?.listen(runtime, { signal })])
      note('Stopping, once the actions in flight have settled.')
      await server.close()
      return EXIT.done
    },
  )
}
