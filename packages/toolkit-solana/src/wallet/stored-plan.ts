import type { Token } from '../asset/token.ts'
import type { Plan } from './plan.ts'

type Figures = 'priorityFee' | 'rent' | 'gives' | 'gets'

/** A plan as requests and runs show it: plain JSON, with its integers as strings. */
export interface StoredPlan<Shown> extends Omit<Plan<Shown>, Figures> {
  priorityFee: string
  rent: string
  gives: { token: Token; units: string }
  gets?: { token: Token; units: string }
}

export function toStored<Shown>({ priorityFee, rent, gives, gets, ...rest }: Plan<Shown>): StoredPlan<Shown> {
  return {
    ...rest,
    priorityFee: String(priorityFee),
    rent: String(rent),
    gives: { ...gives, units: String(gives.units) },
    ...(gets && { gets: { ...gets, units: String(gets.units) } }),
  }
}

export function fromStored<Shown>({ priorityFee, rent, gives, gets, ...rest }: StoredPlan<Shown>): Plan<Shown> {
  return {
    ...rest,
    priorityFee: BigInt(priorityFee),
    rent: BigInt(rent),
    gives: { ...gives, units: BigInt(gives.units) },
    ...(gets && { gets: { ...gets, units: BigInt(gets.units) } }),
  }
}
