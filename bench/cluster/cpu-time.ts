import { readFileSync } from 'node:fs'

const MS_PER_TICK = 10

/** The CPU milliseconds used so far by a process and its children, living or ended. Linux only. */
export function cpuMs(pid: number | undefined): number {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    const ticks = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 15)
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean)
    return sum(ticks.map(Number)) * MS_PER_TICK + sum(children.map((child) => cpuMs(Number(child))))
  } catch {
    // A child that has just ended is counted in its parent.
    return 0
  }
}

/** The CPU milliseconds that the whole machine has spent in user and system mode. */
export function machineCpuMs(): number {
  return sum(readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1, 4).map(Number)) * MS_PER_TICK
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
