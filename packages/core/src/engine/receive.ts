import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { ReceiveOptions } from '../graph/context.ts'
import { nextFor, type Receipt } from '../journal/inbox.ts'
import { checkName } from '../journal/names.ts'
import { staleness } from '../journal/staleness.ts'
import type { Call, Letter } from '../journal/state.ts'
import { never } from '../task/drive.ts'
import type { Task } from '../task/task.ts'
import { plainSchema } from '../tool/to-json-schema.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { validate } from '../tool/validate.ts'

/** Waits for a message. The output is a `Receipt`. */
export function receive(task: Task, name: string, options: ReceiveOptions): Promise<FinalResult> {
  checkName("message's name", name ?? '')
  checkOptions(options, ['schema', 'timeoutMs', 'maxAgeMs'], { of: 'ctx.receive' })
  const { schema, timeoutMs, maxAgeMs } = options
  if (![timeoutMs, maxAgeMs].every((ms) => ms === undefined || (typeof ms === 'number' && ms >= 0))) {
    throw new CapstanError('INVALID_OPTION', 'timeoutMs and maxAgeMs of ctx.receive must be zero or more.')
  }
  // The schema is journaled, so that a sender who lacks the code is told of a misfit.
  const args = { ...(timeoutMs !== undefined && { timeoutMs }), ...(schema && { schema: plainSchema(schema) }) }
  return task.perform({ kind: 'receive', name, args }, async (call) => ({
    status: 'ok',
    output: await listen(task, call, options),
  }))
}

async function listen(task: Task, call: Call, { schema, maxAgeMs = Infinity }: ReceiveOptions): Promise<Receipt> {
  const { state, services } = task.drive
  const deadline = Math.ceil(call.at + ((call.args as ReceiveOptions).timeoutMs ?? Infinity))
  const next = (): Letter | undefined => {
    const letter = nextFor(state, call)
    return letter && letter.at <= deadline ? letter : undefined
  }
  let valid: Letter | undefined
  for (;;) {
    // Nothing is awaited between this and the result, so the winner of a race cannot come in between.
    await task.wait(() => next() !== undefined, { last: true, wakeAt: deadline < Infinity ? deadline : undefined })
    const letter = next()
    const now = services.clock.now()
    const stale = staleness(letter?.staleAt, now)
    if (!letter) {
      if (now >= deadline) return null
    } else if (now - letter.at > maxAgeMs) await dismiss(task, letter, `It was over ${maxAgeMs} ms old.`)
    else if (stale) await dismiss(task, letter, stale)
    else if (!schema || letter === valid) return { key: letter.key, data: letter.data }
    else {
      const checked = await validate(schema, letter.data)
      if (checked.ok) valid = letter
      else await dismiss(task, letter, checked.message)
    }
  }
}

async function dismiss(task: Task, letter: Letter, reason: string): Promise<void> {
  const { state, writer } = task.drive
  const entries = [task.stamp({ type: 'message.dropped', key: letter.key, name: letter.name, reason })]
  await writer.transact(() => (state.inbox.includes(letter) ? { entries } : undefined)).catch(never)
}
