import type { Span, TSSignature } from 'oxc-parser'
import { type Declaration, findDeclaration, type Source } from './declarations.ts'
import { fenced, GENERATED, table } from './markdown.ts'
import { type Export, isType } from './public-api.ts'
import { wholeExample } from './whole-example.ts'

/** How far types that are not exported are followed from those that are. */
const DEPTH = 2

/** The page of one package: its functions, then the types that they take and give. */
export function apiReference(packageName: string, api: Export[]): string {
  const own = api.filter((each) => each.packageName === packageName).sort(byName)
  const values = Map.groupBy(
    own.filter((each) => !isType(each)),
    ({ specifier }) => specifier,
  )
  const entryPoints = [...values.keys()]
    .sort()
    .flatMap((specifier) => [
      `## From \`${specifier}\``,
      ...(values.get(specifier) ?? []).map((each) => section(each, api)),
    ])
  const types = withMentioned(own).filter(isType).sort(byName)
  return `${[`# ${packageName}`, GENERATED, ...entryPoints, '## Types', ...types.map((each) => section(each, api))].join('\n\n')}\n`
}

function byName(a: Declaration, b: Declaration): number {
  return a.name.localeCompare(b.name, 'en')
}

function withMentioned(exports: Declaration[]): Declaration[] {
  const found = new Map(exports.map((each) => [each.nodes[0], each]))
  for (let depth = 0; depth < DEPTH; depth++) {
    for (const declaration of [...found.values()]) {
      const code = [signature(declaration), ...membersOf(declaration).map(({ code }) => code)].join(' ')
      for (const name of code.match(/\b[A-Z]\w+/g) ?? []) {
        const mentioned = findDeclaration(declaration.source.file, name)
        if (mentioned && !mentioned.doc.internal) found.set(mentioned.nodes[0], mentioned)
      }
    }
  }
  return [...found.values()]
}

function section(declaration: Declaration, api: Export[]): string {
  const members = membersOf(declaration)
  const rows = members.map(({ code, doc }) => [inline(code), doc.text])
  const examples = [declaration, ...members].flatMap(({ doc }) => doc.examples)
  const parts = [
    `### ${declaration.name}`,
    declaration.doc.text,
    fenced('ts signature', signature(declaration)),
    rows.length > 0 && table(['Member', 'Meaning'], rows),
    ...examples.map((example) => fenced('ts', wholeExample(example, api))),
  ]
  return parts.filter(Boolean).join('\n\n')
}

/** The declaration without its body. */
function signature({ nodes, source }: Declaration): string {
  const shown = nodes.length > 1 ? nodes.filter(({ type }) => type !== 'FunctionDeclaration') : nodes
  const heads = shown.map((node) => {
    const body = node.type === 'VariableDeclaration' ? node.declarations[0]?.id.end : 'body' in node && node.body?.start
    return source.slice({ start: node.start, end: body || node.end }).trim()
  })
  return heads.join('\n')
}

function membersOf({ nodes: [node], source }: Declaration) {
  const members: TSSignature[] = node.type === 'TSInterfaceDeclaration' ? node.body.body : []
  const all = members.map((member) => ({ code: oneLine(source, member), doc: source.docOf(member) }))
  return all.filter(({ doc }) => !doc.internal)
}

function oneLine(source: Source, span: Span): string {
  const code = source.slice(span).replace(/\/\*\*[\s\S]*?\*\/|^readonly /g, '')
  return code
    .replace(/,?\n\s*([)>])/g, '$1')
    .replace(/([(<])\n\s*/g, '$1')
    .replace(/([^\s{,:=>])\n\s*(?=\w)/g, '$1; ')
}

function inline(code: string): string {
  return code.includes('`') ? `\`\` ${code} \`\`` : `\`${code}\``
}
