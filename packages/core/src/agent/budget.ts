import { CapstanError } from '../errors/capstan-error.ts'
import type { Frame } from '../journal/state.ts'
import { isUnpriced } from '../model/add-usage.ts'
import type { Model } from '../model/model.ts'
import { decimal } from '../money/decimal.ts'
import { agentsAbove } from './speaker.ts'

/** The limits in dollars that bind a frame: its agent's, and those of the agents that called it. */
export function budgetsOf(frame: Frame): { name: string; usd: string; frame: Frame }[] {
  const budgets = []
  for (const { agent, frame: owner } of agentsAbove(frame)) {
    if (agent.limits.usd !== undefined) budgets.push({ name: agent.name, usd: agent.limits.usd, frame: owner })
  }
  return budgets
}

/** Throws if a request to `model` would be past one of the budgets, or could not be counted against it. */
export async function checkBudgets(budgets: ReturnType<typeof budgetsOf>, model: Model): Promise<void> {
  const hasPrice = (await model.cost?.({ inputTokens: 1, outputTokens: 1 })) !== undefined
  for (const { name, usd, frame } of budgets) {
    const used = frame.conversation?.usage
    if (!hasPrice || (used && isUnpriced(used))) throw noPrice(name, model)
    if (decimal(used?.usd ?? 0).lt(usd)) continue
    throw new CapstanError('COST_LIMIT', `The agent "${name}" used $${used?.usd}; its limit is $${usd}.`, {
      hint: 'Ask for less at once, or raise limits.usd.',
    })
  }
}

export function noPrice(agent: string, { provider, id }: Model): CapstanError {
  const problem = `The agent "${agent}" has limits.usd, but the price of ${provider}/${id} is not known.`
  return new CapstanError('MODEL_PRICE_UNKNOWN', problem, {
    hint: "Give the model a price, such as price: { input: '0.10', output: '0.50' } for a million tokens.",
  })
}
