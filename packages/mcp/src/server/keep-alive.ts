import type { ServerContext } from '@modelcontextprotocol/server'

const PROGRESS_MS = 1000

/** Reports progress until `work` ends, to a client that asked for it. Hosts give up on a call that is silent for a minute. */
export async function keepAlive<Result>({ mcpReq }: ServerContext, work: Promise<Result>): Promise<Result> {
  const progressToken = mcpReq._meta?.progressToken
  if (progressToken === undefined) return work
  let progress = 0
  const timer = setInterval(() => {
    const params = { progressToken, progress: ++progress }
    // A client that has left changes nothing about the work.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => clearInterval(timer))
  }, PROGRESS_MS)
  return work.finally(() => clearInterval(timer))
}
