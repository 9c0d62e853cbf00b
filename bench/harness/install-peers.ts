import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { fromRoot } from './process.ts'

const INSTALL = 'npm install --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error'

function manifest(folder: string): { version?: string; dependencies?: Record<string, string> } {
  const file = fromRoot(`${folder}/package.json`)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
}

/** Installs the peers at their pinned versions, unless they are there. None of their install scripts runs. */
export function installPeers(): void {
  const pinned = Object.entries(manifest('bench/peers').dependencies ?? {})
  if (pinned.every(([name, version]) => manifest(`bench/peers/node_modules/${name}`).version === version)) return
  console.error('Installing the peers into bench/peers/node_modules…')
  const { status } = spawnSync(INSTALL, { cwd: fromRoot('bench/peers'), shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) throw new Error(`"${INSTALL}" failed in bench/peers.`)
}
