import type { Run } from '@capstan/core'
import { useEffect, useMemo, useRef } from 'preact/hooks'
import { END, layOut, type Machine, START } from './graph-layout.ts'
import type { Step } from './timeline-steps.ts'

const MIN_SCALE = 0.85
/** A wider graph gets a row of its own. */
const MAX_BESIDE = 350

/** A run's graph, with the way it has come marked and its active node lit. */
export function GraphPicture({ machine, run, steps }: { machine: Machine; run?: Run; steps: readonly Step[] }) {
  const { width, height, nodes, edges } = useMemo(() => layOut(machine), [machine])
  const visits = steps.filter((step) => step.kind === 'node' && step.depth === 0)
  const trail = [START, ...visits.map(({ name }) => name), ...(run?.status === 'done' ? [END] : [])]
  const taken = new Set(trail.slice(1).map((to, index) => `${trail[index]}\n${to}`))
  const byNode = Map.groupBy(visits, ({ name }) => name)
  const active = visits.findLast((step) => step.endedAt === undefined)

  const picture = useRef<SVGSVGElement>(null)
  const lit = nodes.find(({ name }) => name === visits.at(-1)?.name) ?? nodes[0]

  // A wide or tall graph scrolls in its box, and the box follows the run.
  useEffect(() => {
    const box = picture.current?.parentElement
    const scale = (picture.current?.clientWidth ?? width) / width
    if (lit) box?.scrollTo(lit.x * scale - box.clientWidth / 2, lit.y * scale - box.clientHeight / 2)
  }, [lit?.name])

  return (
    <svg
      ref={picture}
      class={width > MAX_BESIDE ? 'graph wide' : 'graph'}
      style={{ minWidth: `${width * MIN_SCALE}px` }}
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      role="img"
      aria-label={active ? `The graph, now at ${active.name}` : 'The graph'}
    >
      <defs>
        {['arrow', 'arrow-taken'].map((id) => (
          <marker
            key={id}
            id={id}
            viewBox="0 0 8 8"
            refX={7}
            refY={4}
            markerWidth={5.5}
            markerHeight={5.5}
            orient="auto"
          >
            <path d="M0,0 L8,4 L0,8 z" />
          </marker>
        ))}
      </defs>
      {edges.map(({ from, to, event, path }) => (
        <path
          key={`${from}\n${event}`}
          d={path}
          class={`edge ${event === 'error' ? 'on-error' : ''} ${taken.has(`${from}\n${to}`) ? 'taken' : ''}`}
        />
      ))}
      {nodes.map(({ name, label, note, x, y, width, height }) => {
        const own = byNode.get(name) ?? []
        const terminal = name === START || name === END
        const state = terminal ? (trail.includes(name) ? 'reached' : 'ahead') : (own.at(-1)?.status ?? 'ahead')
        return (
          <g key={name} class="node" data-node={name} data-state={state} transform={`translate(${x},${y})`}>
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={terminal ? 12 : 9} />
            <text y={note ? -8 : 0} class={terminal ? 'note' : undefined}>
              {label}
              {own.length > 1 && <tspan class="note"> ×{own.length}</tspan>}
            </text>
            {note && (
              <text y={11} class="note">
                {note}
              </text>
            )}
          </g>
        )
      })}
    </svg>
  )
}
