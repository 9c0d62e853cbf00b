import { z } from 'zod'
import * as shape from '../openapi/portfolio-shapes.ts'
import { toolResult } from '../openapi/shapes.ts'
import { closePosition } from '../portfolio/close-position.ts'
import { readHistory, recordSample } from '../portfolio/history.ts'
import { readPortfolio } from '../portfolio/read-portfolio.ts'
import { idempotency, name, type Route, route } from './route.ts'

/** What the accounts are worth, now and over time. */
export const portfolioRoutes: Route[] = [
  route({
    id: 'getPortfolio',
    method: 'GET',
    path: '/portfolio',
    summary:
      "Read holdings on exchanges and chains, positions with their stops, and open orders, in the server's mode.",
    reply: shape.portfolio,
    async handle({ runtime, settings, user }) {
      const portfolio = await readPortfolio(runtime, settings, user)
      await recordSample(runtime, portfolio, user).catch(settings.onError)
      return portfolio
    },
  }),
  route({
    id: 'getPortfolioHistory',
    method: 'GET',
    path: '/portfolio/history',
    summary: 'Read value and profit over time: at most 1,500 samples, oldest first, and sparser as they age.',
    reply: z.object({ samples: z.array(shape.sample) }),
    handle: async ({ runtime, settings, user }) => ({
      samples: await readHistory(runtime, settings.mode ?? 'live', user),
    }),
  }),
  route({
    id: 'closePosition',
    method: 'POST',
    path: '/positions/close',
    summary: 'Sell what is left of a position for dollars, at the market. It meets the policy like any other sale.',
    headers: idempotency,
    body: z.strictObject({
      venue: name,
      account: name.optional(),
      asset: name.describe("A name, or a token's address."),
    }),
    reply: toolResult,
    handle: ({ runtime, settings, user, headers, body }) =>
      closePosition(runtime, settings, { ...body, user, id: headers['idempotency-key'] }),
  }),
]
