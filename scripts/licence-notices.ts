import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Rolldown } from 'tsdown'

/** Writes licenses.txt: the licence of every package that has code in the bundle. */
export const licenceNotices = (heading: string): Rolldown.Plugin => ({
  name: 'licence-notices',
  generateBundle(_options, bundle) {
    const ids = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: noticesOf(heading, ids) })
  },
})

/** The text of licenses.txt, given the paths of a bundle's modules. */
export function noticesOf(heading: string, modules: readonly string[]): string {
  const folders = modules.flatMap((id) => id.replaceAll('\\', '/').match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [])
  const notices = [...new Set(folders)].filter(existsSync).map(notice)
  return `${[heading, ...[...new Set(notices)].sort()].join('\n\n')}\n`
}

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license, author } = JSON.parse(read('package.json'))
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => read(file.name))
  if (!license && texts.length === 0) throw new Error(`${name} names no licence, so it cannot be bundled.`)
  const credit = `By ${author?.name ?? author ?? 'its authors'}. The package ships no licence text of its own.`
  return `## ${name} ${version} (${license ?? 'see the text'})\n\n${texts.join('\n\n') || credit}`
}
