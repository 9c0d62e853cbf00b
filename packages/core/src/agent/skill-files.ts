import type { Dirent } from 'node:fs'
import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseDocument } from 'yaml'
import { CapstanError } from '../errors/capstan-error.ts'
import type { Skill } from './skills.ts'

const MAX_FILE_BYTES = 1_000_000
const MAX_HEADER_CHARS = 20_000
const MAX_DESCRIPTION_CHARS = 1024
const MAX_LISTED_FILES = 100
const MAX_DEPTH = 3
const HEADER = /^\s*---[ \t]*\n([\s\S]*?)\n---[ \t]*(?:\n|$)/
/** Authors write "Use when: …" without quotes, which YAML refuses. */
const BARE_COLON = /^([\w-]+): +(?![\s"'|>[{])(.*:(?: .*)?)$/gm

const invalid = (message: string, hint?: string): CapstanError => new CapstanError('INVALID_SKILL', message, { hint })

export async function readSkills(folder: string | URL): Promise<Skill[]> {
  const root = resolve(folder instanceof URL ? fileURLToPath(folder) : folder)
  const files = await findSkills(root, 0)
  if (files.length === 0) throw invalid(`There is no SKILL.md in ${root}.`, 'Give each skill a folder that holds one.')
  const fileOf = new Map<string, string>()
  const skills: Skill[] = []
  for (const file of files) {
    const skill = await loadSkill(file)
    const other = fileOf.get(skill.name)
    if (other) throw invalid(`${other} and ${file} are both named "${skill.name}".`, 'Rename one.')
    fileOf.set(skill.name, file)
    skills.push(skill)
  }
  return skills
}

async function entriesOf(folder: string): Promise<Dirent[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    if (error.code === 'ENOTDIR') return []
    throw invalid(`The folder ${folder} cannot be read (${error.code}).`)
  })
  const shown = entries.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
  return shown.sort((a, b) => (a.name < b.name ? -1 : 1))
}

async function findSkills(folder: string, depth: number): Promise<string[]> {
  const entries = await entriesOf(folder)
  const own = entries.find(({ name }) => name.toLowerCase() === 'skill.md')
  if (own) return [join(folder, own.name)]
  const inner = depth === MAX_DEPTH ? [] : entries.filter((entry) => !entry.isFile())
  const found = await Promise.all(inner.map(({ name }) => findSkills(join(folder, name), depth + 1)))
  return found.flat()
}

async function loadSkill(file: string): Promise<Skill> {
  const folder = await realpath(dirname(file))
  const text = await readWithin(folder, basename(file))
  const [header = '', fields = ''] = HEADER.exec(text.slice(0, MAX_HEADER_CHARS)) ?? []
  const { name = basename(dirname(file)), description } = parseHeader(file, fields)
  if (typeof description !== 'string' || description.trim() === '') {
    throw invalid(
      `${file} has no description.`,
      'Begin it with "description: when to use it" between two lines of ---.',
    )
  }
  if (description.length > MAX_DESCRIPTION_CHARS) throw invalid(`The description in ${file} is over 1,024 characters.`)
  if (typeof name !== 'string' || !/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u.test(name)) {
    throw invalid(`The name in ${file} must be 1 to 64 letters, digits and hyphens.`)
  }
  return {
    name,
    description: description.trim(),
    instructions: text.slice(header.length).trim(),
    files: (await filesIn(folder, 0)).filter((path) => path !== basename(file)),
    read: (path) => readWithin(folder, path),
  }
}

function parseHeader(file: string, fields: string): Record<string, unknown> {
  const quoted = fields.replace(BARE_COLON, (_, key, value) => `${key}: >-\n ${value}`)
  const [asWritten, mended] = [fields, quoted].map((text) => parseDocument(text, { schema: 'failsafe' }))
  const parsed = [asWritten, mended].find((each) => each?.errors.length === 0)
  if (parsed) return parsed.toJS() ?? {}
  throw invalid(`The header of ${file} is not YAML. ${asWritten?.errors[0]?.message.split('\n')[0]}`)
}

/** The files in a folder and beneath it, without links. */
async function filesIn(folder: string, depth: number): Promise<string[]> {
  const files: string[] = []
  for (const entry of await entriesOf(folder)) {
    if (entry.isFile()) files.push(entry.name)
    if (!entry.isDirectory() || depth === MAX_DEPTH || files.length > MAX_LISTED_FILES) continue
    const inner = await filesIn(join(folder, entry.name), depth + 1)
    files.push(...inner.map((path) => `${entry.name}/${path}`))
  }
  return files.slice(0, MAX_LISTED_FILES)
}

/** A text file's content, unless its path or a link leaves the folder, or it is hidden, as `.env` is. */
async function readWithin(folder: string, path: string): Promise<string> {
  const label = `"${path}" of the skill in ${basename(folder)}`
  function checked(full: string): string {
    const inner = relative(folder, full)
    if (!isAbsolute(inner) && !inner.split(sep).some((part) => part.startsWith('.'))) return full
    throw invalid(`${label} is hidden, or outside the skill's folder.`)
  }
  const real = await realpath(checked(resolve(folder, path))).catch((error) => {
    throw invalid(`${label} cannot be read (${error.code}).`)
  })
  const info = await stat(checked(real))
  if (!info.isFile() || info.size > MAX_FILE_BYTES) throw invalid(`${label} must be a file of at most 1 MB.`)
  const text = new TextDecoder().decode(await readFile(real))
  if (/[\0\ufffd]/.test(text)) throw invalid(`${label} is not UTF-8 text.`, 'If it is text, save it as UTF-8.')
  return text.replace(/\r\n?/g, '\n')
}
