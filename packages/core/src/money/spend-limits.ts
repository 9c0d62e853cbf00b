import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { isPlainDecimal } from './decimal.ts'

/** Amounts by asset, in whole units: `{ BTC: '0.05' }`. */
export type AssetAmounts = Readonly<Record<string, string>>

/** The limits of `spendPolicy`. Amounts are plain decimal strings. A limit that is left out does not apply. */
export interface SpendLimits {
  /** An action worth more than this, or with no price, waits for a person. */
  askAboveUsd?: string
  /** An action worth more is denied. An amount equal to a cap is within it. */
  maxPerActionUsd?: string
  /** Over any 24 hours. Unsettled actions and resting orders count however old they are. */
  maxPerDayUsd?: string
  /** As `askAboveUsd`, by asset. Both see a batch's total. An asset matches in any case, and under its other names. */
  askAbove?: AssetAmounts
  /** As `maxPerActionUsd`, by asset. */
  maxPerAction?: AssetAmounts
  /** As `maxPerDayUsd`, by asset. */
  maxPerDay?: AssetAmounts
  /** The most that a purchase may bring an asset's positions to, in USD, with what is on order. */
  maxPositionUsd?: AssetAmounts
  /** Entries are denied while realised plus unrealised profit is this far below what it was 24 hours ago. */
  maxLossPerDayUsd?: string
  /** Trading is frozen when that profit is this far below its peak. */
  maxDrawdownUsd?: string
  /** Counts every attempt, rejected ones too. */
  maxActionsPerHour?: number
  /** Covers what is spent, fees included, and what is received. */
  allowedAssets?: readonly string[]
  /** Exchanges and chains. */
  allowedVenues?: readonly string[]
  /** Addresses. An action with no recipient, such as an order, is not affected. */
  allowedRecipients?: readonly string[]
}

/** Whether a value is a plain object, of any realm. Copying another kind would drop the limits that it inherits. */
function isMap(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === null || (Object.getPrototypeOf(prototype) === null && Object.keys(prototype).length === 0)
}

/** A market, or a name with a sign or stray spaces, would match nothing. */
const isNoAsset = (name: string): boolean => /^$|^[\s$]|\s$|[/,*]/.test(name)

const amount = { fits: isPlainDecimal, form: `a plain decimal in quotes, such as '500' or '0.25'` }
const amounts = {
  fits: (value: unknown) => isMap(value) && Object.values(value).every(isPlainDecimal),
  form: `plain decimals in quotes by asset, such as { BTC: '0.05' }`,
}
const names = {
  fits: (value: unknown) =>
    Array.isArray(value) && value.every((name) => typeof name === 'string' && /^\S(.*\S)?$/.test(name)),
  form: 'a list of strings',
}
const FORMS: Record<keyof SpendLimits, { fits(value: unknown): boolean; form: string }> = {
  askAboveUsd: amount,
  maxPerActionUsd: amount,
  maxPerDayUsd: amount,
  askAbove: amounts,
  maxPerAction: amounts,
  maxPerDay: amounts,
  maxPositionUsd: amounts,
  maxLossPerDayUsd: amount,
  maxDrawdownUsd: amount,
  maxActionsPerHour: { fits: (value) => Number.isSafeInteger(value) && Number(value) >= 0, form: 'a whole number' },
  allowedAssets: names,
  allowedVenues: names,
  allowedRecipients: names,
}

/** A private copy of the limits. One that is misspelt or malformed throws, since ignoring it would lift it. */
export function checkLimits(limits: unknown): SpendLimits {
  if (!isMap(limits)) {
    throw new CapstanError('INVALID_POLICY', 'spendPolicy was given no limits.', {
      hint: `Give it a plain object such as { maxPerDayUsd: '500' }, not an instance of a class.`,
    })
  }
  for (const [key, value] of Object.entries(limits)) {
    if (!Object.hasOwn(FORMS, key)) {
      throw new CapstanError('INVALID_POLICY', `There is no limit "${key}".`, {
        hint: suggest(key, Object.keys(FORMS)),
      })
    }
    const { fits, form } = FORMS[key as keyof SpendLimits]
    if (value !== undefined && !fits(value)) {
      throw new CapstanError('INVALID_POLICY', `The limit "${key}" is malformed.`, { hint: `Write it as ${form}.` })
    }
    const misnamed = FORMS[key as keyof SpendLimits] === amounts && Object.keys(value ?? {}).find(isNoAsset)
    if (typeof misnamed === 'string') {
      throw new CapstanError(
        'INVALID_POLICY',
        `${JSON.stringify(misnamed.slice(0, 100))} in "${key}" is not an asset.`,
        {
          hint: 'Name one asset by its symbol alone, such as BTC.',
        },
      )
    }
  }
  return structuredClone({ ...limits })
}
