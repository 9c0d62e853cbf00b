import { z } from 'zod'
import type { Route } from '../routes/route.ts'
import * as shape from './shapes.ts'

const NAMED = {
  Run: shape.run,
  RunRequest: shape.request,
  RunEvent: shape.event,
  Action: shape.action,
  Spend: shape.spend,
  Spending: shape.spending,
  Graph: shape.graph,
  Tool: shape.tool,
  ToolResult: shape.toolResult,
  Message: shape.message,
  Session: shape.session,
  Position: shape.position,
  Freeze: shape.freeze,
  Schedule: shape.schedule,
  Notice: shape.notice,
  Status: shape.status,
  Failure: shape.failure,
}

const SCHEMAS = '#/components/schemas/'

/** The OpenAPI 3.1 description of the routes. */
export function toOpenApi(routes: readonly Route[], basePath: string): object {
  const registry = z.registry<{ id: string }>()
  for (const [id, schema] of Object.entries(NAMED)) registry.add(schema, { id })
  const content = (schema: z.ZodType, id: string, type = 'application/json') => {
    if (!registry.has(schema)) registry.add(schema, { id })
    return { [type]: { schema: { $ref: `${SCHEMAS}${registry.get(schema)?.id}` } } }
  }

  const paths: Record<string, Record<string, object>> = {
    '/health': {
      get: open('getHealth', 'Check that the store takes a write and the worker makes passes. 503 if not.'),
    },
    '/hooks/{name}/{secret}': {
      post: {
        ...open(
          'sendAlert',
          "Start a hook's graph, or send its message. Give a JSON object with the `time` of sending.",
        ),
        parameters: ['name', 'secret'].map((name) => ({
          name,
          in: 'path',
          required: true,
          schema: { type: 'string' },
        })),
        requestBody: { required: true, content: { 'application/json': { schema: { type: 'object' } } } },
      },
    },
    '/openapi.json': { get: open('getOpenApi', 'Read this document.') },
  }
  for (const { id, method, path, summary, query, headers, body, reply, replyType } of routes) {
    const param = /\{(\w+)\}/.exec(path)?.[1]
    const operation = {
      operationId: id,
      summary,
      parameters: [
        ...(param ? [{ name: param, in: 'path', required: true, schema: { type: 'string' } }] : []),
        ...parameters(query, 'query'),
        ...parameters(headers, 'header'),
        {
          name: 'user',
          in: 'query',
          description: 'For the operator: the user to act for.',
          schema: { type: 'string' },
        },
      ],
      requestBody: body && { required: !body.safeParse({}).success, content: content(body, `${id}Body`) },
      responses: {
        200: { description: 'Success.', content: content(reply, `${id}Reply`, replyType) },
        ...(replyType === 'text/event-stream' && {
          204: { description: 'The run has ended, and you have all its events.' },
        }),
        default: { description: 'A refusal or a failure.', content: content(shape.failure, 'Failure') },
      },
    }
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation }
  }

  const { schemas } = z.toJSONSchema(registry, { io: 'input', uri: (id) => `${SCHEMAS}${id}` })
  for (const schema of Object.values(schemas)) Object.assign(schema, { $id: undefined, $schema: undefined })
  return {
    openapi: '3.1.0',
    info: { title: 'Capstan', version: '1', description: 'Start, follow and approve the runs of a Capstan runtime.' },
    servers: [{ url: basePath || '/' }],
    security: [{ bearer: [] }],
    paths,
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  }
}

function open(operationId: string, summary: string): object {
  return { operationId, summary, security: [], responses: { 200: { description: 'Success.' } } }
}

function parameters(schema: z.ZodType | undefined, place: 'query' | 'header'): object[] {
  const properties = schema && z.toJSONSchema(schema, { io: 'input' }).properties
  return Object.entries(properties ?? {}).map(([name, property]) => ({ name, in: place, schema: property }))
}
