import { describeFreeze } from '../render/freeze.ts'
import { describeStuck } from '../render/status.ts'
import { readStatus } from '../session/read-status.ts'
import type { Session } from '../session/session.ts'
import { type Finding, failure } from './finding.ts'

/** Names whatever will not go on by itself. */
export async function checkRuns(session: Session): Promise<Finding[]> {
  try {
    const { stuck, schedules, freezes, sealed, workers } = await readStatus(session)
    const warnings = [
      ...stuck.map(describeStuck),
      ...schedules.flatMap(({ name, held }) => (held ? [`The schedule "${name}" is held. ${held}`] : [])),
      ...(schedules.length > 0 && workers.length === 0 ? ['No worker is firing the schedules. Start one.'] : []),
      ...freezes.map(describeFreeze),
    ]
    const findings = warnings.map((detail): Finding => ({ name: 'runs', status: 'warning', detail }))
    return sealed ? [{ name: 'runs', status: 'failed', detail: sealed }, ...findings] : findings
  } catch (error) {
    return [failure('runs', error)]
  }
}
