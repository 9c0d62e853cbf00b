import { defineConfig } from 'vitest/config'

// `npm run check:install`. No NODE_OPTIONS here: what these checks install must run as it does for a user.
export default defineConfig({
  ssr: { resolve: { conditions: ['capstan-source', 'node'] } },
  test: {
    include: ['test/install/*.check.ts'],
    globalSetup: 'test/install/other-nodes.ts',
    reporters: 'verbose',
    testTimeout: 900_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
  },
})
