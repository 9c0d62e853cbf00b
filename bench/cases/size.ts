import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Case, Row } from '../harness/case.ts'
import { fromRoot } from '../harness/process.ts'

/** The size of a folder's files, without the packages nested in it. */
function bytesIn(path: string): number {
  const stats = lstatSync(path)
  const children = stats.isDirectory() ? readdirSync(path).filter((name) => name !== 'node_modules') : []
  return children.reduce((sum, name) => sum + bytesIn(join(path, name)), stats.isFile() ? stats.size : 0)
}

function locate(name: string, from: string): string {
  const candidate = join(from, 'node_modules', name)
  if (existsSync(candidate)) return realpathSync(candidate)
  if (dirname(from) === from) throw new Error(`${name} is not installed.`)
  return locate(name, dirname(from))
}

/** What installing a package puts on disk: itself, its dependencies and its required peers, each once. */
function installedMb(root: string, ownFiles = ['.']): number {
  const folders = new Set([root])
  for (const folder of folders) {
    const { dependencies, peerDependencies, peerDependenciesMeta } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    )
    const peers = Object.keys(peerDependencies ?? {}).filter((name) => !peerDependenciesMeta?.[name]?.optional)
    for (const name of [...Object.keys(dependencies ?? {}), ...peers]) folders.add(locate(name, folder))
  }
  const paths = [...ownFiles.map((file) => join(root, file)), ...[...folders].slice(1)]
  return paths.reduce((sum, path) => sum + bytesIn(path), 0) / 1e6
}

/** The installed size of core, and of each peer. */
export function sizeCase(): Case {
  const peer = (label: string): Row => ({
    label,
    peer: true,
    measure: async () => ({ value: installedMb(locate(label, fromRoot('bench/peers'))) }),
  })
  const ours = async () => ({ value: installedMb(fromRoot('packages/core'), ['dist', 'package.json']) })
  return {
    name: 'size',
    title: 'Installed size',
    unit: 'MB',
    rounds: 1,
    peers: true,
    rows: [
      { label: '@capstan/core', measure: ours },
      ...['ai', '@langchain/langgraph', '@mastra/core', '@openai/agents'].map(peer),
    ],
    judge: (median) => [{ claim: 'Installed size of core', measured: median('@capstan/core'), unit: 'MB', atMost: 6 }],
  }
}
