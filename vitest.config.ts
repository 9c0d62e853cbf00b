import { defaultExclude, defineConfig } from 'vitest/config'

// Tests, and the child processes they start, import workspace packages from source.
const source = 'capstan-source'

const FOLDERS = '{packages,apps,examples,test}'
// These need the built command, child processes, anvil, a server or a browser, or draw many cases.
const SLOW = `${FOLDERS}/**/*.slow.test.{ts,tsx}`

export default defineConfig({
  ssr: { resolve: { conditions: [source, 'node'] } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'fast', include: [`${FOLDERS}/**/*.test.{ts,tsx}`], exclude: [...defaultExclude, SLOW] },
      },
      { extends: true, test: { name: 'slow', include: [SLOW] } },
    ],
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
