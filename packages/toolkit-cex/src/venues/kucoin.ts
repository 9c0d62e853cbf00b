import type { kucoin as Kucoin } from 'ccxt'
import { DAY, has, USUAL } from './common.ts'
import type { Venue } from './venue.ts'

export const kucoin: Venue = {
  ...USUAL,
  // [ccxt] The unified account's list of markets lacks a field that it needs for a buy by cost.
  tuning: () => ({ options: { fetchMarkets: { uta: false } } }),
  hasFunding: () => true,
  // [memory]
  async inspectKey(exchange) {
    const rights = (await (exchange as Kucoin).privateGetUserApiKey()).data.permission?.split(',')
    const may = (...names: string[]): boolean | undefined => rights?.some((right: string) => names.includes(right))
    const kind = (await (exchange as Kucoin).isUTAEnabled()) ? 'unified' : 'classic'
    return { mayTrade: may('Spot', 'Unified'), mayWithdraw: may('Transfer', 'Withdrawal'), kind }
  },

  feeOnTop: true,
  // [ccxt] 408000, 429000 and 500000 leave the outcome open.
  errorOf: ({ code, msg }) => ({ code, text: msg }),
  refusals: /^(400\d{3}|411100|20000[1-9]|300000|900001)$/,

  // [ccxt]
  mend: ({ funds, size, sizeUnit }) => ({ budget: sizeUnit === 'QUOTECCY' ? size : funds }),
  isAnswer: has('code'),
  // [ccxt] for the seven days, [memory] for the pages. A high-frequency account's open orders come in one reply.
  openPages: {
    size: 50,
    params(page, _, { options }, { trigger }) {
      if (options.uta) return { pageSize: 50, pageNumber: page }
      return options.hf && !trigger && page > 1 ? undefined : { pageSize: 50, currentPage: page }
    },
  },
  fillPages: { size: 50, windowMs: 7 * DAY },

  // [memory] A stop keeps its id when it triggers.
  stops: 'market',
  stopsApart: true,
  // [ccxt] It cannot list the stops of a unified account.
  hasStops: async (exchange) => !(await (exchange as Kucoin).isUTAEnabled()),
}
