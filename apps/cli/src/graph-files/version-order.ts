import type { Graph } from '@capstan/core'

const byVersion = (a: Graph, b: Graph): number => a.version.localeCompare(b.version, 'en', { numeric: true })

/** Puts each name's highest version last, since a name means its last graph and a file's exports come alphabetically. */
export const inVersionOrder = (graphs: Iterable<Graph>): Graph[] =>
  [...Map.groupBy(graphs, ({ name }) => name).values()].flatMap((versions) => versions.sort(byVersion))
