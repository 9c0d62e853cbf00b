import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { defineConfig } from 'tsdown'
import manifest from './package.json' with { type: 'json' }

const lent = readdirSync('src/lib').map((file) => [`lib/${file.replace('.ts', '')}`, `src/lib/${file}`])

export default defineConfig({
  entry: { capstan: 'src/main.ts', ...Object.fromEntries(lent) },
  format: 'esm',
  platform: 'node',
  target: 'node22.13',
  fixedExtension: false,
  dts: false,
  report: false,
  // Whatever package.json lists under dependencies stays outside the bundle too.
  deps: { neverBundle: [/^@capstan\/(postgres|temporal)/, '@huggingface/transformers'], onlyBundle: false },
  inputOptions: { resolve: { conditionNames: ['capstan-source', 'node', 'import', 'default'] } },
  hooks: {
    'build:done'({ options: { outDir } }) {
      if (existsSync('../console/dist')) cpSync('../console/dist', `${outDir}/console`, { recursive: true })
      // With this, `capstan init` can link lib/ into a new project as its copy of core.
      const exports = { '.': './core.js', './sqlite': './core-sqlite.js', './testing': './core-testing.js' }
      const core = { name: '@capstan/core', version: manifest.version, type: 'module', exports }
      writeFileSync(`${outDir}/lib/package.json`, JSON.stringify(core, null, 2))
    },
  },
})
