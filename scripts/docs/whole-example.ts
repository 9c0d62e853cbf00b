import { parseSync, Visitor } from 'oxc-parser'
import { type Export, isType } from './public-api.ts'

/** Names that an example may use without making them, and their types. */
const GIVEN = new Map([
  ['bot', 'Graph<object>'],
  ['model', 'Model'],
  ['runtime', 'Runtime'],
  ['signal', 'AbortSignal'],
  ['store', 'Store'],
])

/** The names that code uses and does not declare. */
function freeNames(code: string): string[] {
  const used = new Set<string>()
  const declared = new Set<string>()
  const properties = new Set<object>()
  const declare = (pattern: object | null): void => {
    for (const [, name] of JSON.stringify(pattern).matchAll(/"name":"(\w+)"/g)) declared.add(name as string)
  }
  new Visitor({
    MemberExpression: ({ property, computed }) => void (computed || properties.add(property)),
    Property: ({ key, shorthand }) => void (shorthand || properties.add(key)),
    TSPropertySignature: ({ key }) => void properties.add(key),
    ImportDeclaration: ({ specifiers }) => declare(specifiers),
    FunctionDeclaration: ({ id }) => declare(id),
    VariableDeclarator: ({ id }) => declare({ ...id, typeAnnotation: null }),
    ArrowFunctionExpression: ({ params }) => declare(params.map((each) => ({ ...each, typeAnnotation: null }))),
    Identifier: (node) => void (properties.has(node) || used.add(node.name)),
  }).visit(parseSync('example.ts', code).program)
  return [...used].filter((name) => !declared.has(name))
}

/** An `@example` with the imports and declarations that make it a program. */
export function wholeExample(example: string, api: Export[]): string {
  const given = freeNames(example).flatMap((name) =>
    GIVEN.has(name) ? `declare const ${name}: ${GIVEN.get(name)}` : [],
  )
  const names = freeNames([...given, example].join('\n'))
  const needed = names.sort().flatMap((name) => api.find((each) => each.name === name) ?? [])
  const imports = [...Map.groupBy(needed, ({ specifier }) => specifier)].map(([specifier, exports]) => {
    const onlyTypes = exports.every(isType)
    const list = exports.map((each) => (isType(each) && !onlyTypes ? `type ${each.name}` : each.name))
    return `import ${onlyTypes ? 'type ' : ''}{ ${list.join(', ')} } from '${specifier}'`
  })
  if (names.includes('z')) imports.push("import { z } from 'zod'")
  return [imports.join('\n'), given.join('\n'), example].filter(Boolean).join('\n\n')
}
