import { randomBytes } from 'node:crypto'
import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { CapstanError } from '@capstan/core'
import { shellWord } from '../config/repeat-flags.ts'
import { editorSchema } from '../config/schema.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { hasCore, LENT_CORE, lendCore } from '../init/lend-core.ts'
import { config, ENV_EXAMPLE, GRAPH, TEST } from '../init/templates.ts'
import type { Flags } from '../program/flags.ts'
import { table } from '../render/table.ts'
import { print, printJson, warn } from '../terminal/output.ts'

const NEXT = `  capstan run --sandbox buy-the-dip.ts '{"below":"1000000"}'
  node --experimental-strip-types --test buy-the-dip.test.ts
  capstan worker    # fires its schedule, on paper
  capstan status`

/** Projects share the default store, so two folders of one name must not make one project. */
function newProjectName(folder: string): string {
  const words = basename(folder)
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['bot']
  return `${words.join('-').slice(0, 40)}-${randomBytes(3).toString('hex')}`
}

/** `capstan init`. */
export async function init(options: Flags & { folder?: string }): Promise<ExitCode> {
  const folder = resolve(options.folder ?? '.')
  const lend = !hasCore(folder)
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`
  const files = {
    'capstan.yaml': config(newProjectName(folder)),
    'capstan.schema.json': json(editorSchema()),
    '.env.example': ENV_EXAMPLE,
    '.gitignore': '.env\n.capstan\nnode_modules\n*.db\n*.db-*\n',
    'buy-the-dip.ts': GRAPH,
    'buy-the-dip.test.ts': TEST,
    'package.json': json({
      private: true,
      type: 'module',
      scripts: { test: 'node --experimental-strip-types --test "*.test.ts"' },
      ...(lend && { dependencies: { '@capstan/core': `file:${LENT_CORE}` } }),
    }),
  }
  const created: string[] = []
  const kept: string[] = []
  try {
    mkdirSync(folder, { recursive: true })
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, name)
      // capstan.yaml would take the place of a capstan.yml.
      const taken =
        lstatSync(path, { throwIfNoEntry: false }) ??
        (name === 'capstan.yaml' && existsSync(join(folder, 'capstan.yml')))
      if (!taken) writeFileSync(path, text, { flag: 'wx' })
      ;(taken ? kept : created).push(name)
    }
    if (lend) created.push(...lendCore(folder))
  } catch (cause) {
    throw new CapstanError('INIT_FAILED', `Cannot write the project: ${(cause as Error).message}.`, {
      hint: 'Name a folder that you can write to.',
      cause,
    })
  }
  if (kept.includes('.gitignore') && !/\.env/.test(readFileSync(join(folder, '.gitignore'), 'utf8')))
    warn('Add .env to your .gitignore.')
  if (
    kept.includes('package.json') &&
    /"type"\s*:\s*"commonjs"/.test(readFileSync(join(folder, 'package.json'), 'utf8'))
  ) {
    warn('The test is an ES module. Run: npm pkg set type=module')
  }
  const rows = [...created.map((name) => ['created', name]), ...kept.map((name) => ['kept', name])]
  const enter = folder === process.cwd() ? '' : `  cd ${shellWord(options.folder ?? '.')}\n`
  if (options.json) printJson({ folder, created, kept })
  else print(`${table(rows)}\n\nNext:\n${enter}${NEXT}`)
  return EXIT.done
}
