// A tool of your own, called by a program and then by an agent that corrects its own mistake.
import { createRuntime, defineAgent, defineTool } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { z } from 'zod'

const HALVING_INTERVAL = 210_000

const nextHalving = defineTool({
  name: 'next_halving',
  description: "The block of Bitcoin's next halving, and how many blocks away it is.",
  input: z.object({ height: z.number().int().min(0).describe('The current block height.') }),
  readOnly: true,
  execute({ height }) {
    const blocksLeft = HALVING_INTERVAL - (height % HALVING_INTERVAL)
    return { block: height + blocksLeft, blocksLeft }
  },
})

const runtime = createRuntime()
console.log(await runtime.call(nextHalving, { height: 900_000 }))

// A scripted model needs no key. With one, use openai() or anthropic() here.
const model = scriptedModel([
  { calls: [{ name: 'next_halving', args: { hieght: 900_000 } }] },
  { calls: [{ name: 'next_halving', args: { height: 900_000 } }] },
  'That is when the reward next halves.',
])
const agent = defineAgent({ name: 'miner', model, tools: [nextHalving] })
await runtime.run(agent, 'We are at block 900000. When is the next halving?', { thread: 'demo' })

for (const message of await runtime.history('demo')) if (message.text) console.log(`${message.role}: ${message.text}`)
await runtime.close()
