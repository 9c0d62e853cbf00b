import { userInfo } from 'node:os'
import { CapstanError, type RespondOptions, type RunRequest, type Runtime } from '@capstan/core'
import { describeRequest } from '../render/request.ts'
import type { LineReader } from '../terminal/line-reader.ts'
import { complain, note } from '../terminal/output.ts'
import { readAnswer } from './read-answer.ts'

/** How this command responds to a request: in the name of whoever runs it, and leaving the run to be followed. */
export function respondOptions({ user }: { user?: string }): RespondOptions {
  let by = 'cli'
  try {
    by = `cli:${userInfo().username}`
  } catch {
    // A container's user may have no name.
  }
  return { by, user, wait: false }
}

/** Puts an approval or a question to the person, and stores the response. Resolves to false if it is left waiting. */
export async function promptFor(
  request: RunRequest,
  { runtime, reader, signal }: { runtime: Runtime; reader: LineReader; signal: AbortSignal },
): Promise<boolean> {
  note(`\n${describeRequest(request)}`, 'yellow')
  const options = respondOptions(request)
  for (;;) {
    const prompt = request.kind === 'approval' ? 'Approve? [y]es, [n]o, [l]ater: ' : 'Answer (Enter for later): '
    const line = (await reader.decide(prompt, signal))?.trim()
    if (line === undefined) return false
    if (request.kind === 'question') {
      if (line === '') return false
      try {
        await runtime.answer(request.id, readAnswer(line, request.schema), options)
        return true
      } catch (error) {
        if (!(error instanceof CapstanError && error.code === 'INVALID_ANSWER')) throw error
        complain(error)
      }
    } else if (/^(y|yes|n|no)$/i.test(line)) {
      await (/^y/i.test(line) ? runtime.approve(request.id, options) : runtime.reject(request.id, options))
      return true
    } else if (/^(l|later)$/i.test(line) || !process.stdin.isTTY) {
      // A pipe cannot be asked again: a later "y" in it was meant for something else.
      return false
    }
  }
}
