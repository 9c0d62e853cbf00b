import { accountRoutes } from './account.ts'
import { backtestRoutes } from './backtests.ts'
import { conversationRoutes } from './conversations.ts'
import { graphRoutes } from './graphs.ts'
import { portfolioRoutes } from './portfolio.ts'
import { requestRoutes } from './requests.ts'
import { riskRoutes } from './risk.ts'
import type { Route } from './route.ts'
import { runRoutes } from './runs.ts'
import { statusRoutes } from './status.ts'
import { steeringRoutes } from './steering.ts'
import { threadRoutes } from './threads.ts'
import { toolRoutes } from './tools.ts'

/** Every route that needs a caller. */
export const routes: readonly Route[] = [
  ...runRoutes,
  ...steeringRoutes,
  ...requestRoutes,
  ...threadRoutes,
  ...graphRoutes,
  ...toolRoutes,
  ...accountRoutes,
  ...riskRoutes,
  ...statusRoutes,
  ...portfolioRoutes,
  ...conversationRoutes,
  ...backtestRoutes,
]
