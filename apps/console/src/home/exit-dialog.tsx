import { useState } from 'preact/hooks'
import { post } from '../api/client.ts'
import { useKey } from '../api/use-submit.ts'
import { type Called, CallResult } from '../tools/call-result.tsx'
import { Confirm, Dialog } from '../ui/dialog.tsx'

/** The closing of a position or the cancelling of an order, before it is confirmed. */
export interface Exit {
  title: string
  warning: string
  verb: string
  url: string
  body: object
}

/** Confirms an exit, sends it once, and then shows its approval or its outcome in the same box. */
export function ExitDialog({ exit, user, onClose }: { exit: Exit; user: string | undefined; onClose(): void }) {
  const [result, setResult] = useState<Called>()
  const { keyFor } = useKey()
  const runId = keyFor(exit.body)
  const act = async () => setResult({ ...(await post<Called>(exit.url, exit.body, runId)), runId })
  return (
    <Dialog title={exit.title} onClose={onClose}>
      {result ? (
        <CallResult result={result} user={user} />
      ) : (
        <Confirm verb={exit.verb} act={act} onBack={onClose}>
          <p>{exit.warning}</p>
        </Confirm>
      )}
    </Dialog>
  )
}
