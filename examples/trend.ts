// Holds BTC while it closes above its average, with a stop. Run it with `capstan backtest` or `capstan run`.
import { defineStrategy } from '@capstan/toolkit-cex'

export default defineStrategy({
  name: 'trend',
  symbols: ['BTC/USDT'],
  timeframe: '4h',
  stake: '5000',
  stopLoss: '8%',
  params: { period: 200 },
  enter: (market, { period }) => market.close > market.sma(period),
  exit: (market, { period }) => market.close < market.sma(period),
})
