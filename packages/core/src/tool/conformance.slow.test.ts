import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { hasSharedData, sharedData } from '../../../../test/shared-data.ts'
import { readBfcl } from '../../test/bfcl.ts'
import { compileSchema } from './compile-schema.ts'
import { toJsonSchema } from './to-json-schema.ts'
import { checkSchema, validate } from './validate.ts'
import { toAnthropicTool, toOpenAITool } from './vendor-formats.ts'

const suite = (...parts) => sharedData('json-schema-test-suite', ...parts)
const read = (...parts) => JSON.parse(readFileSync(suite(...parts), 'utf8'))
const DIALECTS = {
  'draft2020-12': 'https://json-schema.org/draft/2020-12/schema',
  draft7: 'http://json-schema.org/draft-07/schema#',
}

/** Counts the cases that pass, and the others by file. A schema that does not compile fails all its cases. */
async function runSuite(draft, prepare) {
  const remotes = readdirSync(suite('remotes'), { recursive: true }).filter(
    (path) => path.endsWith('.json') && (!path.startsWith('draft') || path.startsWith(draft)),
  )
  const documents = Object.fromEntries(remotes.map((path) => [`http://localhost:1234/${path}`, read('remotes', path)]))
  const outcome = { passed: 0, refused: {}, accepted: {} }
  for (const file of readdirSync(suite(draft))) {
    for (const { schema, tests } of read(draft, file)) {
      const whole = { $schema: DIALECTS[draft], ...(typeof schema === 'boolean' ? { allOf: [schema] } : schema) }
      const check = await compileSchema(prepare(whole), documents).catch(() => undefined)
      for (const { data, valid } of tests) {
        const verdict = verdictOf(check, data)
        if (verdict === valid) outcome.passed++
        else {
          const [counts, name] = [verdict ? outcome.accepted : outcome.refused, file.replace('.json', '')]
          counts[name] = (counts[name] ?? 0) + 1
        }
      }
    }
  }
  return outcome
}

function verdictOf(check, data) {
  try {
    return check(data)
  } catch {
    return undefined
  }
}

describe.skipIf(!hasSharedData)('the JSON Schema test suite (skipped without the shared data)', () => {
  test('draft 2020-12, as written', async () => {
    expect(await runSuite('draft2020-12', (schema) => schema)).toMatchInlineSnapshot(`
      {
        "accepted": {
          "dynamicRef": 3,
          "multipleOf": 1,
          "properties": 1,
          "unevaluatedItems": 7,
          "unevaluatedProperties": 1,
        },
        "passed": 1240,
        "refused": {
          "dynamicRef": 22,
          "enum": 6,
          "ref": 8,
          "unevaluatedItems": 5,
          "unevaluatedProperties": 4,
          "vocabulary": 1,
        },
      }
    `)
  })
  test('draft 2020-12, with objects closed', async () => {
    expect(await runSuite('draft2020-12', toJsonSchema)).toMatchInlineSnapshot(`
      {
        "accepted": {
          "dynamicRef": 1,
          "multipleOf": 1,
          "unevaluatedItems": 7,
          "unevaluatedProperties": 1,
        },
        "passed": 1230,
        "refused": {
          "additionalProperties": 1,
          "anyOf": 1,
          "dependentSchemas": 3,
          "dynamicRef": 24,
          "enum": 6,
          "not": 1,
          "patternProperties": 3,
          "properties": 2,
          "ref": 8,
          "unevaluatedItems": 5,
          "unevaluatedProperties": 4,
          "vocabulary": 1,
        },
      }
    `)
  })
  test('draft 7, as written', async () => {
    expect(await runSuite('draft7', (schema) => schema)).toMatchInlineSnapshot(`
      {
        "accepted": {
          "multipleOf": 1,
          "properties": 1,
          "ref": 1,
        },
        "passed": 918,
        "refused": {
          "definitions": 2,
          "ref": 4,
        },
      }
    `)
  })
  test('draft 7, with objects closed', async () => {
    expect(await runSuite('draft7', toJsonSchema)).toMatchInlineSnapshot(`
      {
        "accepted": {
          "multipleOf": 1,
          "ref": 1,
        },
        "passed": 907,
        "refused": {
          "additionalProperties": 1,
          "anyOf": 1,
          "definitions": 2,
          "dependencies": 3,
          "not": 1,
          "patternProperties": 2,
          "properties": 2,
          "ref": 6,
        },
      }
    `)
  })
})

describe.skipIf(!hasSharedData)('function-calling schemas (skipped without the shared data)', () => {
  const all = () => readBfcl('simple_python', 'multiple', 'live_simple')

  test('every one loads, and converts for both vendors', async () => {
    const tools = all().flatMap(({ tools }) => tools)
    let strict = 0
    for (const tool of tools) {
      await checkSchema(tool.input)
      const [openai, anthropic] = [toOpenAITool(tool, { strict: true }), toAnthropicTool(tool)]
      expect(openai.name).toMatch(/^[a-zA-Z_][\w-]{0,63}$/)
      expect(anthropic.name).toBe(openai.name)
      for (const schema of [openai.parameters, anthropic.input_schema]) {
        expect(schema.type).toBe('object')
        expect(Object.keys(schema.properties)).toEqual(Object.keys(tool.inputSchema.properties))
      }
      if (openai.strict) strict++
    }
    expect({ tools: tools.length, strict }).toMatchInlineSnapshot(`
      {
        "strict": 1204,
        "tools": 1215,
      }
    `)
  })

  test('the reference calls pass, except those that break their own schema', async () => {
    const refused = []
    for (const { id, tools, answer } of all()) {
      const { input } = tools.find(({ name }) => name === answer.name)
      const args = firstAnswer(answer.args)
      const result = await validate(input, args)
      if (!result.ok) refused.push(id.split('-')[0])
      expect((await validate(input, { ...args, unheardOf: 1 })).ok).toBe(false)
    }
    // A value outside its enum (21), no value for a required field (2), and a boolean for a string.
    const live = [71, 106, 112, ...Array.from({ length: 20 }, (_, at) => 141 + at)]
    expect(refused).toEqual(['simple_python_307', ...live.map((number) => `live_simple_${number}`)])
  })
})

/** An answer lists the accepted values of each field, among which "" means that it may be left out. */
function firstAnswer(value) {
  if (Array.isArray(value)) return value.map(firstAnswer)
  if (typeof value !== 'object' || value === null) return value
  const given = Object.entries(value).map(([name, choices]) => [
    name,
    [choices].flat().find((choice) => choice !== '' && choice !== null),
  ])
  return Object.fromEntries(
    given.filter(([, choice]) => choice !== undefined).map(([name, choice]) => [name, firstAnswer(choice)]),
  )
}
