// A worker process of a trading cluster. It stops when its parent goes.
import { temporalWorker } from '../src/index.ts'
import { type TradingConfig, trading } from './trading.ts'

const config: TradingConfig = JSON.parse(process.env.TRADING_CONFIG ?? '')
process.on('disconnect', () => process.exit())
const worker = await temporalWorker({ ...trading(config).options, sweepMs: config.sweepMs })
process.send?.('ready')
await worker.run()
