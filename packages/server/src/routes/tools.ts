import { CapstanError, inertText, type Runtime, type Tool } from '@capstan/core'
import { z } from 'zod'
import { json } from '../http/reply.ts'
import * as shape from '../openapi/shapes.ts'
import { byIndex, next, pageOf, paging } from './page.ts'
import { idempotency, type Route, route } from './route.ts'

/** Listing tools, and calling them through the runtime, so that an action meets the policy like any other. */
export const toolRoutes: Route[] = [
  route({
    id: 'listTools',
    method: 'GET',
    path: '/tools',
    summary: 'List the tools, or the ten that best fit `q`.',
    query: z.strictObject({ q: z.string().max(500).optional(), ...paging }),
    reply: z.object({ tools: z.array(shape.tool), next }),
    async handle({ runtime, query }) {
      const { q } = query
      const tools = q ? await runtime.tools.search(q, { limit: 10 }) : runtime.tools.list()
      const { items, next } = pageOf(tools, query, byIndex)
      return { tools: items.map(describe), next }
    },
  }),
  route({
    id: 'getTool',
    method: 'GET',
    path: '/tools/{name}',
    summary: 'Describe one tool.',
    reply: shape.tool,
    handle: ({ runtime, param }) => describe(findTool(runtime, param)),
  }),
  route({
    id: 'callTool',
    method: 'POST',
    path: '/tools/{name}/call',
    summary: "Call a tool. The reply's `status` says how the call ended, or that it waits for a person.",
    headers: idempotency,
    body: z.strictObject({ args: z.record(z.string(), z.unknown()).default({}) }),
    reply: shape.toolResult,
    async handle({ runtime, settings, user, param, headers, body }) {
      if (settings.directCalls === false) {
        throw new CapstanError('DIRECT_CALLS_OFF', 'This server does not let clients call tools.', {
          hint: 'Start a run of one of its graphs.',
        })
      }
      const result = await runtime.call(findTool(runtime, param).name, body.args, {
        id: headers['idempotency-key'],
        user,
      })
      return result.status === 'error' && result.error.code === 'ID_CONFLICT' ? json(result, 409) : result
    },
  }),
]

function findTool(runtime: Runtime, name: string): Tool {
  const tool = runtime.tools.get(name)
  if (tool) return tool
  throw new CapstanError('TOOL_NOT_FOUND', `This server has no tool "${inertText(name)}".`, {
    hint: 'GET /tools lists them.',
  })
}

function describe({ name, description, kind, readOnly, inputSchema }: Tool): z.infer<typeof shape.tool> {
  return { name, description, kind, readOnly, inputSchema }
}
