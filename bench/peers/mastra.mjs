import { join } from 'node:path'
import { Mastra } from '@mastra/core/mastra'
import { InMemoryStore } from '@mastra/core/storage'
import { createStep, createWorkflow } from '@mastra/core/workflows'
import { z } from 'zod'
import { conversation, loopCheck, mapCheck, numbers, TOOL_DESCRIPTION, toolNames } from '../subjects/workload.mjs'
import { aiModel } from './ai-model.mjs'

const options = ({ tuned }) => (tuned ? { validateInputs: false, emitStepEvents: false, storageVersion: tuned } : {})

async function runner(workflow, { store, folder }, inputData) {
  const storage =
    store === 'sqlite'
      ? new (await import('@mastra/libsql')).LibSQLStore({ id: 'bench', url: `file:${join(folder, 'mastra.db')}` })
      : new InMemoryStore()
  const registered = new Mastra({ workflows: { workflow }, storage, logger: false }).getWorkflow('workflow')
  return async () => {
    const outcome = await (await registered.createRun()).start({ inputData })
    if (outcome.status !== 'success')
      throw new Error(`The workflow ended as ${outcome.status}`, { cause: outcome.error })
    return outcome.result
  }
}

export async function loop(params) {
  const counter = z.object({ count: z.number() })
  const schemas = { inputSchema: counter, outputSchema: counter }
  const step = createStep({
    id: 'step',
    ...schemas,
    execute: async ({ inputData }) => ({ count: inputData.count + 1 }),
  })
  const workflow = createWorkflow({ id: 'loop', ...schemas, options: options(params) })
    .dountil(step, async ({ inputData }) => inputData.count >= params.size)
    .commit()
  const run = await runner(workflow, params, { count: 0 })
  return { units: params.size, run: async () => (await run()).count, check: loopCheck(params.size) }
}

export async function map(params) {
  const [one, list] = [z.number(), z.array(z.number())]
  const double = createStep({
    id: 'double',
    inputSchema: one,
    outputSchema: one,
    execute: async ({ inputData }) => inputData * 2,
  })
  const workflow = createWorkflow({ id: 'map', inputSchema: list, outputSchema: list, options: options(params) })
    .foreach(double, { concurrency: params.size })
    .commit()
  return { units: params.size, run: await runner(workflow, params, numbers(params.size)), check: mapCheck(params.size) }
}

export async function agent(params) {
  const [{ Agent }, { createTool }] = await Promise.all([import('@mastra/core/agent'), import('@mastra/core/tools')])
  const { nextCall, execute, measured } = conversation(params)
  const tools = Object.fromEntries(
    toolNames(params.tools).map((id) => [
      id,
      createTool({ id, description: TOOL_DESCRIPTION, inputSchema: z.object({ n: z.number() }), execute }),
    ]),
  )
  const loop = new Agent({
    id: 'agent',
    name: 'agent',
    instructions: 'Go on.',
    model: aiModel(nextCall, params),
    tools,
  })
  return measured(async () => (await loop.generate('Go', { maxSteps: params.size + 1 })).text)
}
