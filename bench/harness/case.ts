/** What one fresh process measured. */
export interface Sample {
  value: number
  /** For timed work: the wall time beside the CPU time in `value`, and the CPU time of the first run. */
  wall?: number
  cold?: number
  peakMb?: number
}

/** One line of a case's table. */
export interface Row {
  label: string
  /** Default: the case's. */
  unit?: string
  /** A peer that runs out of time is not an error. */
  peer?: boolean
  /** A slower peer or setting, which only `--all` runs. */
  extra?: boolean
  measure(): Promise<Sample>
}

/** A target, and what was measured against it. `NaN` means that a row it needs is missing. */
export interface Verdict {
  claim: string
  measured: number
  unit: string
  atLeast?: number
  atMost?: number
  below?: number
}

/** The median of one figure of a row, by the row's label. */
export type Median = (label: string, key?: keyof Sample) => number

/** How a run was asked for. */
export interface Setting {
  /** Tiny counts and no warm-up: it shows that the cases work, and its figures mean nothing. */
  quick: boolean
  /** Runs our packages from source instead of from their build. */
  source: boolean
  /** A folder for CPU profiles of our rows. */
  profile?: string
}

/** Some work, done by each of its rows. */
export interface Case {
  name: string
  title: string
  unit: string
  rows: Row[]
  /** Default: the run's. */
  rounds?: number
  /** Whether it needs the peers installed. */
  peers?: boolean
  /** The README quotes its first row and the fastest peer. */
  inReadme?: boolean
  judge(median: Median): Verdict[]
}

/** Whether a verdict's target is met. */
export function isMet({ measured, atLeast = -Infinity, atMost = Infinity, below = Infinity }: Verdict): boolean {
  return measured >= atLeast && measured <= atMost && measured < below
}

/** The lowest median among the peers that finished, with its label. */
export function bestPeer(rows: Row[], median: Median): { label: string; value: number } {
  const finished = rows.filter(({ peer }) => peer).map(({ label }) => ({ label, value: median(label) }))
  const [best] = finished.filter(({ value }) => !Number.isNaN(value)).sort((a, b) => a.value - b.value)
  return best ?? { label: 'no peer', value: Number.NaN }
}
