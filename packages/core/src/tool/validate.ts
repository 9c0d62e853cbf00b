import type { StandardSchemaV1 } from '@standard-schema/spec'
import type { ValidateFunction } from 'ajv'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import { compileSchema, withTimeLimit } from './compile-schema.ts'
import { explainErrors, fieldName, joinProblems } from './explain-errors.ts'
import type { Schema } from './schema.ts'
import { toJsonSchema } from './to-json-schema.ts'

/** The value with the schema's defaults and transforms applied, or what to fix. */
export type Validation = { ok: true; value: unknown } | { ok: false; message: string }

const compiled = new WeakMap<Schema, ValidateFunction | Promise<ValidateFunction>>()

/**
 * Checks a value against the schema's closed JSON Schema, then by the schema's own `validate`. It coerces nothing,
 * never changes `value` and never rejects: a schema that cannot be used accepts nothing.
 *
 * It reads drafts 2020-12 and 7. `multipleOf` allows an error of 1e-9, `format` is only an annotation, no other
 * document is fetched, and a `pattern` that takes over 250 ms refuses the value. A test pins the cases
 * of the JSON Schema Test Suite that differ, most of them Ajv's `$dynamicRef`.
 *
 * @example
 * console.log(await validate(z.object({ amount: z.string() }), { amount: 5 }))
 */
export async function validate(schema: Schema, value: unknown): Promise<Validation> {
  try {
    const entry = compiled.get(schema) ?? compile(schema)
    const check = typeof entry === 'function' ? entry : await entry
    if (!check(value)) return refuse(explainErrors(check.errors ?? [], toJsonSchema(schema)))
    const standard = (schema as Partial<StandardSchemaV1>)['~standard']
    if (standard === undefined) return { ok: true, value }
    const pending = standard.validate(value)
    const result = pending instanceof Promise ? await pending : pending
    return result.issues ? refuse(joinProblems(result.issues.map(explainIssue))) : { ok: true, value: result.value }
  } catch (error) {
    return refuse(`The value could not be checked against its schema: ${toErrorInfo(error).message}`)
  }
}

/**
 * Throws `INVALID_SCHEMA` if a schema cannot be used. Without this, a broken one shows only when it is first needed.
 *
 * @example
 * await checkSchema({ type: 'object', properties: { city: { type: 'string' } } })
 */
export async function checkSchema(schema: Schema): Promise<void> {
  try {
    await (compiled.get(schema) ?? compile(schema))
  } catch (cause) {
    if (cause instanceof CapstanError) throw cause
    throw new CapstanError('INVALID_SCHEMA', `The schema cannot be used: ${toErrorInfo(cause).message}`, { cause })
  }
}

function compile(schema: Schema): Promise<ValidateFunction> {
  const json = toJsonSchema(schema)
  const hasOutsidePattern = !('~standard' in schema) && JSON.stringify(json).includes('"pattern')
  const pending = compileSchema(json).then(async (plain) => {
    const check = hasOutsidePattern ? await withTimeLimit(plain) : plain
    compiled.set(schema, check)
    return check
  })
  compiled.set(schema, pending)
  return pending
}

function explainIssue({ path = [], message }: StandardSchemaV1.Issue): string {
  const sentence = /[.?!]$/.test(message) ? message : `${message}.`
  if (path.length === 0) return sentence
  return `${fieldName(path.map((step) => (typeof step === 'object' ? step.key : step)))}: ${sentence}`
}

const refuse = (message: string): Validation => ({ ok: false, message: redact(message).slice(0, 4000) })
