import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'

/** A JSON Schema (draft 2020-12, or draft 7 when `$schema` says so). */
export type JsonSchema = { readonly [keyword: string]: unknown }

declare const described: unique symbol

/** A JSON Schema that carries the type it describes. See {@link jsonSchema}. */
export type TypedJsonSchema<Value> = JsonSchema & { readonly [described]: Value }

/** A schema from any library that has Standard Schema and Standard JSON Schema (Zod, ArkType), or plain JSON Schema. */
export type Schema = (StandardSchemaV1 & StandardJSONSchemaV1) | JsonSchema

/** The type that a caller passes for a schema, before defaults and transforms. */
export type SchemaInput<S> = S extends StandardSchemaV1<infer Input, unknown> ? Input : Described<S>

/** The type that a schema gives back once it has validated a value. */
export type SchemaOutput<S> = S extends StandardSchemaV1<unknown, infer Output> ? Output : Described<S>

type Described<S> = S extends { readonly [described]: infer Value }
  ? Value
  : S extends { type: 'string' }
    ? string
    : S extends { type: 'number' | 'integer' }
      ? number
      : S extends { type: 'boolean' }
        ? boolean
        : Record<string, unknown>

/**
 * Gives a plain JSON Schema a TypeScript type. The schema itself is returned unchanged.
 *
 * @example
 * const input = jsonSchema<{ city: string }>({ type: 'object', properties: { city: { type: 'string' } }, required: ['city'] })
 */
export function jsonSchema<Value>(schema: JsonSchema): TypedJsonSchema<Value> {
  return schema as TypedJsonSchema<Value>
}
