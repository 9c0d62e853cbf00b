import { type ToolResult, toJson } from '@capstan/core'

/** The tool with which a model asks how an earlier call stands. */
export const RESULT_TOOL = 'capstan_get_result'

const MAX_CHARS = 100_000

/** What a model is told of a result. It is bounded, and never invites a second try at what may have happened. */
export function resultText(result: ToolResult): string {
  switch (result.status) {
    case 'ok': {
      const text = typeof result.output === 'string' ? result.output : toJson(result.output)
      if (text.length <= MAX_CHARS) return text
      return `${text.slice(0, MAX_CHARS).toWellFormed()}\n[Cut: the whole result has ${text.length} characters.]`
    }
    case 'error':
      return `${result.error.code}: ${result.error.message}`
    case 'denied':
      return `The call was denied (${result.code}): ${result.reason}`
    case 'waiting': {
      const { id, kind, summary, runId } = result.request
      return `The call is waiting for a person's ${kind === 'question' ? 'answer' : 'approval'} (request ${id}): ${summary}\n${later(runId)}`
    }
    case 'unknown':
      return `The outcome is unknown: ${result.reason}\n${later(result.request?.runId)}`
  }
}

function later(runId: string | undefined): string {
  const check = runId === undefined ? '' : ` ${RESULT_TOOL} with ${toJson({ id: runId })} reports the outcome.`
  return `Tell the user, and do not make this call again.${check}`
}
