import { CapstanError } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import type { ActionState } from '../journal/state.ts'
import { isSpendList } from '../ledger/accounting.ts'
import { sameScope } from '../ledger/entry.ts'
import { MODES, type Prepared, type Scope } from '../money/action.ts'
import { isPlainDecimal } from '../money/decimal.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Action, ToolContext } from '../tool/tool.ts'
import { validate } from '../tool/validate.ts'
import { canonical } from '../value/codec.ts'
import { copyValue } from '../value/copy.ts'
import { fingerprint } from '../value/fingerprint.ts'

/** Validates an action's arguments and prepares it. It only reads, and throws what a model can correct. */
export async function prepare(
  tool: Action,
  args: unknown,
  ctx: ToolContext,
  preceding: readonly Prepared[],
): Promise<Prepared> {
  const checked = await validate(tool.input, copyValue(args, 'The arguments'))
  if (!checked.ok) throw new CapstanError('INVALID_ARGUMENTS', `"${tool.name}" was not run. ${checked.message}`)
  const prepared = await asEffect(() => tool.prepare(checked.value, { ...ctx, preceding }))
  const lack = lackOf(prepared ?? {})
  if (lack) {
    throw new CapstanError('INVALID_PLAN', `The prepare of "${tool.name}" must return ${lack}. Nothing was sent.`)
  }
  const { summary, scope, ask } = prepared
  const texts = { summary: redact(summary), ...(typeof ask === 'string' && { ask: redact(ask) }) }
  const copy = copyValue({ ...prepared, ...texts }, `The plan of "${tool.name}"`, { freeze: true })
  const identity = fingerprint(canonical([tool.name, scope, copy.identity ?? copy.plan]))
  return Object.freeze({ ...copy, identity })
}

function lackOf({
  summary,
  scope,
  spend,
  receive = [],
  purpose,
  aliases = {},
  replaces = [],
}: Prepared): string | undefined {
  if (typeof summary !== 'string') return 'a summary'
  if (typeof scope?.account !== 'string' || !MODES.includes(scope.mode)) {
    return 'a scope of { account, mode }, where mode is live, paper or sandbox'
  }
  if (!isSpendList(spend) || !isSpendList(receive)) {
    return 'a spend list of { asset, amount, usd? }, with amounts as plain decimal strings'
  }
  if (purpose !== undefined && !isPurpose(purpose)) return 'a purpose with its kind, and what it gives and gets'
  const isTexts = (list: unknown): boolean => Array.isArray(list) && list.every((item) => typeof item === 'string')
  return [replaces, ...Object.values(aliases)].every(isTexts) ? undefined : 'lists of text in aliases and replaces'
}

function isPurpose(purpose: Prepared['purpose']): boolean {
  if (purpose?.kind === 'cancel') return true
  if (!purpose || !('gives' in purpose)) return false
  if (typeof purpose.gives?.asset !== 'string' || !isPlainDecimal(purpose.gives.amount)) return false
  if (purpose.kind === 'transfer' || purpose.kind === 'repay') return !('gets' in purpose)
  if ('rate' in purpose && !isPlainDecimal(purpose.rate ?? '0')) return false
  return (
    ['trade', 'exit', 'stop'].includes(purpose.kind) && 'gets' in purpose && typeof purpose.gets?.asset === 'string'
  )
}

const describe = ({ mode, venue, account }: Scope): string => `${mode} ${venue ? `${venue} ` : ''}account ${account}`

/** The scope in which this process would carry out a plan. Throws if it cannot tell. */
export async function scopeHere(tool: Action, { prepared, args, call }: ActionState, ctx: ToolContext): Promise<Scope> {
  const earlier = call?.actions?.filter(({ status }) => status === 'waiting').map((each) => each.prepared) ?? []
  return tool.scope
    ? await tool.scope(planOf(prepared), ctx)
    : (await prepare(tool, args, ctx, earlier.slice(0, Math.max(0, earlier.indexOf(prepared))))).scope
}

/** Says how that differs from the scope that the plan was made in, if it does. */
export function scopeMismatch({ prepared }: ActionState, here: Scope): string | undefined {
  if (sameScope(here, prepared.scope)) return undefined
  return `The plan is for the ${describe(prepared.scope)}, but this process has the ${describe(here)}.`
}

/** The plan for a tool to use. It is a copy, so nothing that the tool does can change what was approved. */
export const planOf = ({ plan }: Prepared): unknown => copyValue(plan, 'The plan')
