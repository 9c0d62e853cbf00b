import type { Context, Script } from 'node:vm'
import type { Options, ValidateFunction } from 'ajv'
import type { JsonSchema } from './schema.ts'

// Many patterns in the wild, such as `[\w\-\_]`, are legal only without the `u` flag.
function regExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags)
  } catch {
    return new RegExp(pattern)
  }
}
regExp.code = 'regExp'

const OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  strict: false,
  strictNumbers: true,
  ownProperties: true,
  validateFormats: false,
  validateSchema: false,
  multipleOfPrecision: 9,
  logger: false,
  code: { regExp, optimize: false },
}

/**
 * Compiles a schema as it stands. Each gets an Ajv of its own, so that equal `$id`s never clash and a dropped tool frees
 * its code. Nothing is fetched: a `$ref` to another document resolves only in `documents`.
 */
export async function compileSchema(
  schema: JsonSchema,
  documents: Record<string, JsonSchema> = {},
): Promise<ValidateFunction> {
  // The 2019 dialect reads draft 7's tuples, and has the `unevaluatedProperties` that closing needs.
  const older = /draft-0\d|2019-09/.test(String(schema.$schema))
  const Ajv = older ? (await import('ajv/dist/2019.js')).Ajv2019 : (await import('ajv/dist/2020.js')).Ajv2020
  const ajv = new Ajv({ ...OPTIONS, meta: JSON.stringify(schema).includes('"$ref":"https://json-schema.org/') })
  ajv.removeKeyword('id')
  for (const [uri, document] of Object.entries(documents)) ajv.addSchema(document, uri)
  // With `$async` the check would return a promise, which reads as "valid".
  return ajv.compile({ ...schema, $async: false })
}

const PATTERN_LIMIT_MS = 250
let timed: { script: Script; context: Context } | undefined

/**
 * Makes a check give up when it takes too long. An outside schema's `pattern` can backtrack for years on an ordinary
 * sentence, on the thread that drives every order.
 */
export async function withTimeLimit(check: ValidateFunction): Promise<ValidateFunction> {
  const { createContext, Script } = await import('node:vm')
  timed ??= { script: new Script('work()'), context: createContext() }
  const { script, context } = timed
  function limited(value: unknown): boolean {
    context.work = () => check(value)
    try {
      const fits = script.runInContext(context, { timeout: PATTERN_LIMIT_MS })
      Object.assign(limited, { errors: check.errors })
      return fits
    } catch (error) {
      if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
      throw new Error(`a text was not matched to its pattern within ${PATTERN_LIMIT_MS} ms. Send a simpler one.`)
    } finally {
      context.work = undefined
    }
  }
  return limited as ValidateFunction
}
