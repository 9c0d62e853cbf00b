import type { Case, Setting } from '../harness/case.ts'
import { inFolder, subject } from '../harness/process.ts'

/** The cost of one unit of work at ten times the size, and the time to resume a very long run. */
export function scalingCases(setting: Setting): Case[] {
  function tenfold(what: string, cost: string, kind: string, base: number, params: (size: number) => object): Case {
    const sizes = setting.quick ? [2, 20] : [base, base * 10]
    const labels = sizes.map((size) => `${size.toLocaleString('en-US')} ${what}`)
    const [small = '', large = ''] = labels
    return {
      name: `scale-${what.replace(' ', '-')}`,
      title: `${cost}, at ten times the ${what}`,
      unit: 'µs',
      rows: sizes.map((size, at) => ({
        label: labels[at] as string,
        measure: subject(setting, `subjects/engine.mjs#${kind}`, params(size)),
      })),
      judge: (median) => [
        {
          claim: `${cost}, from ${small} to ${large}`,
          measured: median(large) / median(small),
          unit: '×',
          atMost: 1.5,
        },
      ],
    }
  }
  const size = setting.quick ? 100 : 100_000
  const resume = () =>
    inFolder(async (folder) => {
      await subject(setting, 'subjects/engine.mjs#pauseLongRun', { size, folder })()
      return subject(setting, 'subjects/engine.mjs#resumeLongRun', { size, folder })()
    })
  return [
    tenfold('steps', 'A step', 'loop', 1000, (size) => ({ size })),
    tenfold('turns', 'A turn', 'agent', 100, (size) => ({ size, tools: 20 })),
    tenfold('branches', 'A branch', 'map', 1000, (size) => ({ size })),
    tenfold('tools', 'A turn', 'agent', 20, (tools) => ({ size: 100, tools })),
    tenfold('stored runs', 'A run and its look-ups on SQLite', 'storedRuns', 500, (size) => ({ size })),
    {
      name: 'resume',
      title: 'Resuming a 100,000-step run from SQLite in a new process, wall time',
      unit: 'ms',
      rows: [{ label: 'Capstan', measure: resume }],
      judge: () => [],
    },
  ]
}
