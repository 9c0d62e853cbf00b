import { createRuntime, defineTool } from '@capstan/core'
import { serveMcp } from '../src/index.ts'

const noisy = defineTool({
  name: 'noisy',
  description: 'Prints as it works.',
  input: { type: 'object' },
  needsApproval: true,
  execute() {
    console.log('a log line')
    process.stdout.write('raw bytes')
    return 'done'
  },
})
const runtime = createRuntime({ tools: [noisy] })
const server = await serveMcp(runtime)
console.log('serving')
await server.closed
await runtime.close()
console.error('stopped')
