import { type ChildProcess, fork } from 'node:child_process'
import { on } from 'node:events'
import type { SweepRow, Trial } from '@capstan/backtest'
import { CapstanError, type ErrorInfo, toErrorInfo } from '@capstan/core'

type Result = SweepRow['tuned']
type Reply = { result: Result } | { error: ErrorInfo }
type Run = (trial: Trial) => Promise<Result>

const ROLE = 'capstan-trials'

/** Whether this process is one of a pool's, which are the same command over again. */
export const isInPool = (): boolean => process.send !== undefined && process.argv0 === ROLE

/** In a pool's process: runs each trial that is sent, until the parent goes. */
export async function serveTrials(run: Run): Promise<void> {
  process.on('disconnect', () => process.exit())
  for await (const [trial] of on(process, 'message')) {
    const reply: Reply = await run(trial).then(
      ({ from, to, metrics, warnings }) => ({ result: { from, to, metrics, warnings } }),
      (error) => ({ error: toErrorInfo(error) }),
    )
    process.send?.(reply)
  }
}

function ask(child: ChildProcess, trial: Trial): Promise<Result> {
  return new Promise((resolve, reject) => {
    const died = (): void =>
      reject(new CapstanError('UNEXPECTED', 'A process of the sweep ended before its backtest did.'))
    child.once('exit', died).once('message', (reply: Reply) => {
      child.off('exit', died)
      if ('result' in reply) resolve(reply.result)
      else reject(new CapstanError(reply.error.code, reply.error.message))
    })
    child.send(trial)
  })
}

/** Runs each trial in this process if it is free, or else in another, of which there are as many as are ever busy. */
export function trialPool(here: Run): { run: Run; close(): void } {
  const children: ChildProcess[] = []
  const free: Run[] = [here]

  function another(): Run {
    const options = { argv0: ROLE, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] as const }
    const child = fork(process.argv[1] as string, process.argv.slice(2), { ...options, stdio: [...options.stdio] })
    children.push(child)
    return (trial) => ask(child, trial)
  }

  return {
    run(trial) {
      const lane = free.pop() ?? another()
      return lane(trial).finally(() => free.push(lane))
    },
    close() {
      for (const child of children) child.kill()
    },
  }
}
