import type { ErrorObject } from 'ajv'
import { nearest } from '../errors/nearest.ts'
import { redact } from '../errors/secrets.ts'
import { inertText } from '../value/inert-text.ts'
import { toJson } from '../value/to-json.ts'
import { fieldsOf, isRecord, partsOf, propertiesOf, type SchemaNode, subschemas } from './schema-tree.ts'

const MAX_PROBLEMS = 6
const MAX_ERRORS_READ = 200
const MAX_CHOICES = 30

/** A path as a model would write it: `"orders[0].side"`. */
export function fieldName(path: readonly PropertyKey[]): string {
  if (path.length === 0) return 'The value'
  const steps = path.map(String).map((key, at) => (/^\d+$/.test(key) ? `[${key}]` : at === 0 ? key : `.${key}`))
  return `"${inertText(steps.join(''), 120)}"`
}

/** The first few distinct problems, as one message. */
export function joinProblems(problems: readonly string[]): string {
  const distinct = [...new Set(problems)]
  return distinct.slice(0, MAX_PROBLEMS).join(' ') + (distinct.length > MAX_PROBLEMS ? ' There are more problems.' : '')
}

/** Ajv's errors as sentences that name the field and the fix. */
export function explainErrors(all: readonly ErrorObject[], root: SchemaNode): string {
  let errors = all.slice(0, MAX_ERRORS_READ).filter(({ keyword }) => keyword !== 'if')
  for (const union of errors.filter(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf')) {
    if (errors.includes(union)) errors = narrowUnion(errors, union, root)
  }
  return joinProblems(errors.map((error) => explain(error, root)))
}

/** Keeps the errors of the one branch that the value was meant for, where its type or a tag field tells which. */
function narrowUnion(errors: ErrorObject[], union: ErrorObject, root: SchemaNode): ErrorObject[] {
  if (union.params.passingSchemas) return errors
  const { instancePath: path } = union
  const branches = (union.schema as unknown[]).filter(isRecord).map((branch) => {
    const nodes = new Set(partsOf([branch], root))
    for (const node of nodes)
      for (const part of partsOf(subschemas(node, ['properties', 'items']), root)) nodes.add(part)
    return errors.filter((error) => error.instancePath.startsWith(path) && nodes.has(error.parentSchema as SchemaNode))
  })
  const rulesOut = ({ keyword, instancePath }: ErrorObject) =>
    keyword === 'const' ? instancePath.lastIndexOf('/') <= path.length : keyword === 'type' && instancePath === path
  const meant = branches.filter((branch) => !branch.some(rulesOut))
  const others = errors.filter((error) => error !== union && !branches.some((branch) => branch.includes(error)))
  if (meant.length === 1 && meant[0]?.length) return [...others, ...meant[0]]
  const tags = branches.flatMap((branch) => branch.find(rulesOut) ?? [])
  const [first] = tags
  if (first && meant.length === 0 && tags.every((tag) => tag.instancePath === first.instancePath)) {
    const choices = tags.map(({ keyword, params }) =>
      keyword === 'type' ? types(params.type) : show(params.allowedValue),
    )
    const message = `must be ${[...new Set(choices)].join(' or ')}, not ${show(first.data)}`
    return [...others, { ...first, keyword: 'union', message }]
  }
  const forms = meant.map((branch) => joinProblems(branch.map((error) => explain(error, root))))
  const fixes = [...new Set(forms)].slice(0, 3).join(' Or: ')
  return [
    ...others,
    { ...union, keyword: 'union', message: `fits none of its allowed forms. ${fixes}`.replace(/\.? ?$/, '') },
  ]
}

function explain(error: ErrorObject, root: SchemaNode): string {
  const { keyword, params, data } = error
  const schema = error.parentSchema as SchemaNode
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  const field = fieldName(path)
  switch (keyword) {
    case 'required':
      return `${fieldName([...path, params.missingProperty])} is required.${about(propertiesOf(schema)[params.missingProperty])}`
    case 'additionalProperties':
    case 'unevaluatedProperties': {
      const name: string = params.additionalProperty ?? params.unevaluatedProperty
      const known = [...fieldsOf(partsOf([schema], root)).keys()]
      if (known.includes(name)) return `${fieldName([...path, name])} does not go with the other fields as given.`
      const match = nearest(
        name,
        known.filter((key) => !Object.hasOwn(data as object, key)),
      )
      const fields =
        known.length > 0 ? `The fields are: ${known.slice(0, MAX_CHOICES).join(', ')}.` : 'It takes no fields.'
      return `${fieldName([...path, name])} is not a known field. ${match ? `Did you mean "${match}"?` : fields}`
    }
    case 'type': {
      const quote = typeof data === 'number' && Number.isFinite(data) && [params.type].flat().includes('string')
      const fix = quote
        ? ` Write it in quotes: "${data}".`
        : data === null && path.length > 0
          ? ' If it is optional, leave it out.'
          : ''
      return `${field} must be ${types(params.type)}, not ${show(data)}.${fix}`
    }
    case 'enum': {
      const values: unknown[] = params.allowedValues
      const choices = values.slice(0, MAX_CHOICES).map(show).join(', ')
      return `${field} must be one of ${choices}${values.length > MAX_CHOICES ? ', …' : ''}, not ${show(data)}.`
    }
    case 'const':
      return `${field} must be ${show(params.allowedValue)}, not ${show(data)}.`
    case 'pattern':
      return `${field} must match ${inertText(params.pattern, 120)}, and ${show(data)} does not.${about(schema)}`
    case 'oneOf':
      return `${field} must fit exactly one of its allowed forms.`
    default:
      return `${field} ${error.message?.replace('NOT', 'not')}${typeof data === 'number' && keyword !== 'union' ? `, not ${data}` : ''}.`
  }
}

function about(schema: unknown): string {
  if (!isRecord(schema)) return ''
  if (Array.isArray(schema.enum)) return ` Use one of ${schema.enum.slice(0, MAX_CHOICES).map(show).join(', ')}.`
  return typeof schema.description === 'string' ? ` (${inertText(schema.description, 200)})` : ''
}

function types(type: string | string[]): string {
  return [type]
    .flat()
    .map((name) => (name === 'null' ? name : `${/^[aio]/.test(name) ? 'an' : 'a'} ${name}`))
    .join(' or ')
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'an array'
  if (isRecord(value)) return 'an object'
  // Redacted before it is cut, or half of a secret would get through.
  if (typeof value === 'string') return inertText(toJson(redact(value).slice(0, 100)), 80)
  return typeof value === 'bigint' ? `the bigint ${value}` : typeof value === 'function' ? 'a function' : String(value)
}
