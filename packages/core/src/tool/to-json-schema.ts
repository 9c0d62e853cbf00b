import type { StandardJSONSchemaV1 } from '@standard-schema/spec'
import type { JsonSchema, Schema } from './schema.ts'

/** Any schema as JSON Schema. */
export function toJsonSchema(schema: Schema): JsonSchema {
  if (!('~standard' in schema)) return schema
  return (schema as StandardJSONSchemaV1)['~standard'].jsonSchema.input({ target: 'draft-2020-12' })
}
