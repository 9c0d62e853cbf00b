import { isUrl } from '../config/location.ts'
import { withoutPassword } from '../config/repeat-flags.ts'
import type { Session } from '../session/session.ts'
import { examine, type Finding } from './finding.ts'

/** Checks that the store can be read and written. */
export async function checkStore({ settings, store, runtime }: Session): Promise<Finding[]> {
  const place = isUrl(settings.store) ? withoutPassword(settings.store) : settings.store
  const opened = await examine('store', async () => {
    const waiting = await runtime.requests()
    await store.commit({ appends: [], remove: ['cli/doctor'] })
    return `${place}, ${waiting.length} waiting for a person`
  })
  return [opened]
}
