import { routes } from '../../packages/server/src/routes/index.ts'
import type { Route } from '../../packages/server/src/routes/route.ts'
import { GENERATED, prose, table } from './markdown.ts'
import { type Schema, schemaRows } from './schema-rows.ts'

/** The page of every HTTP route. */
export function routeReference(): string {
  return `# HTTP routes

${GENERATED} A server gives the same, with the shape of each reply, at \`GET /openapi.json\`. That and \`GET /health\` need
no token. On any other route the operator may add \`?user=\` to act for a user.

${routes.map(section).join('\n\n')}
`
}

function section({ method, path, summary, query, headers, body }: Route): string {
  const rows = Object.entries({ query, header: headers, body }).flatMap(([place, schema]) =>
    schemaRows((schema?.toJSONSchema({ io: 'input' }) ?? {}) as Schema).map((row) => [place, ...row]),
  )
  const fields = rows.length > 0 && table(['In', 'Field', 'Type', 'Required', 'Meaning'], rows)
  return [`## \`${method} ${path}\``, prose(summary), fields].filter(Boolean).join('\n\n')
}
