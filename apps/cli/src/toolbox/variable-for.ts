/** The first of a service's variables that is set: `KRAKEN_API_KEY` for `kraken` and `API_KEY`. */
export function variableFor(env: NodeJS.ProcessEnv, service: string, ...suffixes: string[]): string | undefined {
  const prefix = service.toUpperCase().replaceAll('-', '_')
  return suffixes.map((suffix) => env[`${prefix}_${suffix}`]).find(Boolean)
}
