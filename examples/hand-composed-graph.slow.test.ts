import { expect, test } from 'vitest'
import { runExample } from '../test/run-example.ts'

test('the graph is drawn, measures, and takes one way', async () => {
  expect(await runExample('hand-composed-graph')).toMatch(
    /flowchart TD.*RSI of BTC\/USDT is \d+\.\d\.\n(Oversold at|Nothing to do)/s,
  )
})
