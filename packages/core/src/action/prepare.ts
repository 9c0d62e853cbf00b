import { CapstanError } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import type { ActionState } from '../journal/state.ts'
import { isSpendList } from '../ledger/accounting.ts'
import { MODES, type Prepared, type Scope } from '../money/action.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Action, ToolContext } from '../tool/tool.ts'
import { validate } from '../tool/validate.ts'
import { copyValue } from '../value/copy.ts'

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
  const { summary, scope, spend, receive = [], ask } = prepared ?? {}
  const fault =
    typeof summary !== 'string'
      ? 'a summary'
      : typeof scope?.account !== 'string' || !MODES.includes(scope.mode)
        ? 'a scope of { account, mode }, where mode is live, paper or sandbox'
        : !isSpendList(spend) || !isSpendList(receive)
          ? 'a spend list of { asset, amount, usd? }, with amounts as plain decimal strings'
          : undefined
  if (fault)
    throw new CapstanError('INVALID_PLAN', `The prepare of "${tool.name}" must return ${fault}. Nothing was sent.`)
  const texts = { summary: redact(summary), ...(typeof ask === 'string' && { ask: redact(ask) }) }
  return copyValue({ ...prepared, ...texts }, `The plan of "${tool.name}"`, { freeze: true })
}

export const sameScope = (a: Scope, b: Scope): boolean =>
  a.mode === b.mode && a.account === b.account && a.venue === b.venue

const describe = ({ mode, venue, account }: Scope): string => `${mode} ${venue ? `${venue} ` : ''}account ${account}`

/** Says how this process's scope differs from the one a plan was made in, if it does. Throws if it cannot tell. */
export async function scopeMismatch(
  tool: Action,
  { prepared, args, call }: ActionState,
  ctx: ToolContext,
): Promise<string | undefined> {
  const earlier = call?.actions?.filter(({ status }) => status === 'waiting').map((each) => each.prepared) ?? []
  const here = tool.scope
    ? await tool.scope(planOf(prepared), ctx)
    : (await prepare(tool, args, ctx, earlier.slice(0, Math.max(0, earlier.indexOf(prepared))))).scope
  if (sameScope(here, prepared.scope)) return undefined
  return `The plan is for the ${describe(prepared.scope)}, but this process has the ${describe(here)}.`
}

/** The plan for a tool to use. It is a copy, so nothing that the tool does can change what was approved. */
export const planOf = ({ plan }: Prepared): unknown => copyValue(plan, 'The plan')
