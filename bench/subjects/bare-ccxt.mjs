// What a user would write without Capstan: node bare-ccxt.mjs URL
const { binance } = await import('../../packages/toolkit-cex/node_modules/ccxt/js/ccxt.js')

const exchange = new binance({ options: { fetchMarkets: { types: ['spot'] } } })
for (const [name, url] of Object.entries(exchange.urls.api)) {
  if (typeof url === 'string') exchange.urls.api[name] = process.argv[2] + new URL(url).pathname
}
console.log((await exchange.fetchTicker('BTC/USDT')).last)
