import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Declaration as DeclarationNode, Span, Statement } from 'oxc-parser'
import { parseFile } from '../source-files.ts'

/** What the comment above a declaration or a member says. */
export interface Doc {
  text: string
  examples: string[]
  internal: boolean
}

/** A parsed source file. */
export interface Source {
  file: string
  parsed: ReturnType<typeof parseFile>
  /** The text of a node. */
  slice(span: Span): string
  docOf(span: Span): Doc
}

/** A name, where it is declared. A function has a node for each overload. */
export interface Declaration {
  name: string
  source: Source
  nodes: [DeclarationNode, ...DeclarationNode[]]
  doc: Doc
}

const sources = new Map<string, Source>()

function readSource(file: string): Source {
  const text = readFileSync(file, 'utf8')
  const parsed = parseFile(file)
  const comments = parsed.comments.filter(({ value }) => value.startsWith('*'))
  const docOf = ({ start }: Span): Doc => {
    const nearest = comments.findLast(({ end }) => end <= start)
    const isAttached = nearest && text.slice(nearest.end, start).trim() === ''
    return readDoc(isAttached ? nearest.value : '')
  }
  return { file, parsed, slice: ({ start, end }) => text.slice(start, end), docOf }
}

function sourceOf(file: string): Source {
  const source = sources.get(file) ?? readSource(file)
  sources.set(file, source)
  return source
}

function readDoc(comment: string): Doc {
  const lines = comment.replace(/^ *\* ?/gm, '').replace(/\{@link ([^}]+)\}/g, '`$1`')
  const [text = '', ...examples] = lines.split(/^@example\s/m).map((part) => part.trim())
  return { text, examples, internal: text.includes('@internal') }
}

function declares(statement: Statement, name: string): DeclarationNode | undefined {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
  const id = node?.type === 'VariableDeclaration' ? node.declarations[0]?.id : node && 'id' in node && node.id
  return id && 'name' in id && id.name === name ? (node as DeclarationNode) : undefined
}

/** Follows a name through its package's imports and exports to where it is declared. */
export function findDeclaration(file: string, name: string): Declaration | undefined {
  const source = sourceOf(file)
  const { program, module } = source.parsed
  const statements = program.body.filter((statement) => declares(statement, name))
  if (statements[0]) {
    const nodes = statements.map((statement) => declares(statement, name)) as Declaration['nodes']
    return { name, source, nodes, doc: source.docOf(statements[0]) }
  }

  const passedOn = module.staticExports.flatMap(({ entries }) => entries)
  const imported = module.staticImports.flatMap(({ entries, moduleRequest }) =>
    entries.map(({ localName, importName }) => ({ exportName: { name: localName.value }, importName, moduleRequest })),
  )
  const origin = [...passedOn, ...imported].find(({ exportName }) => exportName.name === name)
  const from = origin?.moduleRequest?.value
  return from?.startsWith('.') ? findDeclaration(join(dirname(file), from), origin?.importName.name ?? name) : undefined
}

/** Everything that an entry point exports. */
export function exportedBy(file: string): Declaration[] {
  const entries = sourceOf(file).parsed.module.staticExports.flatMap(({ entries }) => entries)
  return entries.flatMap(({ exportName, moduleRequest }) => {
    if (exportName.name) return findDeclaration(file, exportName.name) ?? []
    return moduleRequest ? exportedBy(join(dirname(file), moduleRequest.value)) : []
  })
}
