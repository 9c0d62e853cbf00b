import { useCallback } from 'preact/hooks'
import type { Point } from './on-grid.ts'
import { Plot } from './plot.tsx'

/** Money over time, against `base`. It is drawn again only when `points` is another array. */
export function Line({ points, base, label }: { points: readonly Point[]; base: number; label: string }) {
  const load = useCallback(async () => {
    const { drawLine } = await import('./draw-line.ts')
    return (element: HTMLElement) => drawLine(element, points, base)
  }, [points, base])
  return <Plot load={load} label={label} />
}
