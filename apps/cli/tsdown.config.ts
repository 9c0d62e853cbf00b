import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { defineConfig } from 'tsdown'
import { licenceNotices } from '../../scripts/licence-notices.ts'
import manifest from './package.json' with { type: 'json' }

const lent = readdirSync('src/lib').map((file) => [`lib/${file.replace('.ts', '')}`, `src/lib/${file}`])

// Importing one of Node's modules loads all that its lazy getters lead to, which is a third of the time of `--help`.
// Commander needs child_process only for subcommands that are programs of their own, and there are none.
const lightCommander = {
  name: 'light-commander',
  transform(code: string, id: string): string | undefined {
    if (!/node_modules[/\\]commander[/\\]/.test(id)) return undefined
    return code
      .replace(/^import (\w+) from 'node:child_process'/m, 'const $1 = undefined')
      .replace(/^import process from 'node:process'/m, '')
      .replace(/^import (.+) from ('node:\w+')/gm, 'const $1 = process.getBuiltinModule($2)')
  },
}

export default defineConfig({
  entry: { capstan: 'src/main.ts', ...Object.fromEntries(lent) },
  format: 'esm',
  platform: 'node',
  target: 'node22.15',
  fixedExtension: false,
  dts: false,
  report: false,
  plugins: [
    lightCommander,
    licenceNotices('The capstan command bundles these packages. Those of its web page are in console/licenses.txt.'),
  ],
  // Whatever package.json lists under dependencies stays outside the bundle too.
  deps: { neverBundle: [/^@capstan\/(postgres|temporal)/, '@huggingface/transformers'], onlyBundle: false },
  inputOptions: {
    resolve: { conditionNames: ['capstan-source', 'node', 'import', 'default'], mainFields: ['module', 'main'] },
  },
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
