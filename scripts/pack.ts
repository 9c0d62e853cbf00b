// Packs every package that is not private into tarballs/. pnpm adds the root's LICENSE to each.
import { execSync } from 'node:child_process'
import { readdirSync, rmSync } from 'node:fs'
import { tarballFolder } from './packages.ts'
import { env, root } from './workspace.mjs'

rmSync(tarballFolder, { recursive: true, force: true })
const filters = '--filter "./packages/*" --filter @capstan/cli'
execSync(`pnpm ${filters} pack --pack-destination "${tarballFolder}"`, { cwd: root, env, encoding: 'utf8' })
for (const name of readdirSync(tarballFolder)) console.log(`tarballs/${name}`)
