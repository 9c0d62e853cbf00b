import type { StandardJSONSchemaV1 } from '@standard-schema/spec'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import { closeObjects } from './close-objects.ts'
import type { JsonSchema, Schema } from './schema.ts'

const converted = new WeakMap<Schema, JsonSchema>()

/**
 * Any schema as JSON Schema, in which objects that are silent on extra properties are closed. The input is not changed.
 *
 * - A nested `{ type: 'object' }` with no `properties` stays open, as a free-form map. At the root it takes no fields.
 * - Each branch of a bare `anyOf`, `oneOf` or `$ref` is closed, and an object described in pieces is closed as a whole.
 * - What is under `not`, `if` or `contains` is left alone.
 *
 * @example
 * const { additionalProperties } = toJsonSchema(z.object({ city: z.string() })) // false
 */
export function toJsonSchema(schema: Schema): JsonSchema {
  let result = converted.get(schema)
  if (result === undefined) {
    result = convert(schema)
    converted.set(schema, result).set(result, result)
  }
  return result
}

/** As `toJsonSchema`, but a copy that can be journaled. */
export const plainSchema = (schema: Schema): Record<string, unknown> => JSON.parse(JSON.stringify(toJsonSchema(schema)))

function convert(schema: Schema): JsonSchema {
  try {
    const standard = (schema as Partial<StandardJSONSchemaV1>)['~standard']
    if (standard && !standard.jsonSchema) throw new Error('its library does not offer Standard JSON Schema')
    const copy = JSON.parse(JSON.stringify(standard ? standard.jsonSchema.input({ target: 'draft-2020-12' }) : schema))
    closeObjects(copy)
    return copy
  } catch (cause) {
    throw new CapstanError(
      'INVALID_SCHEMA',
      `The schema cannot be written as JSON Schema (${toErrorInfo(cause).message}).`,
      {
        hint: 'Describe JSON values only: take a date or a big number as a string.',
        cause,
      },
    )
  }
}
