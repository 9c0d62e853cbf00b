import type { Tool } from './tool.ts'

/**
 * The tools whose calls by name are typed. Each toolkit adds its own, and so can you.
 *
 * @example
 * declare module '@capstan/core' {
 *   interface KnownTools {
 *     get_gas: typeof getGas
 *   }
 * }
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be extended from another package.
export interface KnownTools {}

type Named<Name> = Name extends keyof KnownTools ? NonNullable<KnownTools[Name]> : Tool

/** The arguments of the tool with this name. */
export type InputOf<Name> = Named<Name> extends Tool<infer Input> ? Input : never

/** The output of the tool with this name. */
export type ResultOf<Name> = Named<Name> extends Tool<unknown, infer Output> ? Output : never

/** What follows a name in a call. The arguments may be left out when none is required. */
export type ArgumentsOf<Name, Rest extends unknown[] = []> =
  Record<never, never> extends InputOf<Name> ? [args?: InputOf<Name>, ...Rest] : [args: InputOf<Name>, ...Rest]
