import { defineConfig } from 'vitest/config'

// Tests, and the child processes they start, import workspace packages from source.
const source = 'capstan-source'

export default defineConfig({
  ssr: { resolve: { conditions: [source, 'node'] } },
  test: {
    include: ['{packages,apps,examples,test}/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    env: {
      NODE_OPTIONS: `--conditions=${source}`,
      DO_NOT_TRACK: '1',
      LANGSMITH_TRACING: 'false',
      ORT_DISABLE_TELEMETRY: '1',
      TEMPORAL_VERSION_CHECK_DISABLED: '1',
      TURBO_TELEMETRY_DISABLED: '1',
    },
  },
})
