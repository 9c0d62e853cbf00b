import type { UserConfig } from 'tsdown'

/** The build shared by every library package: ESM with declarations, one file per entry. */
export function library(entry: Record<string, string>, overrides: UserConfig = {}): UserConfig {
  return { entry, format: 'esm', platform: 'node', target: 'node22.13', fixedExtension: false, dts: true, ...overrides }
}
