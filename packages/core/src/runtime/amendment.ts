import { prepare } from '../action/prepare.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import type { RunState } from '../journal/state.ts'
import { contextFor } from '../task/tool-context.ts'
import type { RunRequest } from '../tool/request.ts'
import { copyValue } from '../value/copy.ts'
import type { Host } from './host.ts'

/** Tries an amendment's arguments before anything is withdrawn, and gives a copy of them. */
export async function checkAmendment(
  { services }: Host,
  state: RunState,
  request: RunRequest,
  given: unknown,
): Promise<unknown> {
  const { user } = state.header
  const call = state.requests.get(request.id)?.call
  if (call?.kind !== 'action') {
    throw new CapstanError(
      'WRONG_REQUEST_KIND',
      `Request ${request.id} is not for a single action, so it cannot be amended.`,
      {
        hint: 'Approve or reject it.',
      },
    )
  }
  const mode = call.actions?.[0]?.prepared.scope.mode
  const tool = services.findTool(call.name, user, mode)
  if (tool?.kind !== 'action') {
    throw new CapstanError('UNKNOWN_TOOL', `This runtime has no action "${call.name}" to prepare the amendment with.`, {
      hint: 'Add it to `tools`. The request is still open.',
    })
  }
  const args = copyValue(given, 'The arguments')
  const { scope } = await prepare(tool, args, contextFor(services, user, new AbortController().signal), [])
  if (scope.mode === mode) return args
  throw new CapstanError(
    'WRONG_MODE',
    `Request ${request.id} is for a ${mode} action, and the amendment would be ${scope.mode}.`,
    {
      hint: 'The request is still open.',
    },
  )
}
