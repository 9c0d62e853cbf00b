import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { Annotation, END, MemorySaver, Send, START, StateGraph } from '@langchain/langgraph'
import { OPENAI, openaiFetch } from '../subjects/openai-fetch.mjs'
import { conversation, loopCheck, mapCheck, numbers, TOOL_DESCRIPTION, toolNames } from '../subjects/workload.mjs'

const config = ({ size, tuned }) => ({
  configurable: { thread_id: randomUUID() },
  recursionLimit: 4 * size + 10,
  ...(tuned && { durability: 'exit' }),
})

/** Its own saver on Node's SQLite, set up as better-sqlite3 would be, whose binary is not in the registry. */
async function sqliteSaver(folder) {
  const { DatabaseSync } = await import('node:sqlite')
  const { SqliteSaver } = await import('@langchain/langgraph-checkpoint-sqlite')
  const db = new DatabaseSync(join(folder, 'langgraph.db'))
  db.exec('PRAGMA synchronous = NORMAL')
  const loosely =
    (statement, method) =>
    (...values) =>
      statement[method](...values.map((value) => value ?? null))
  return new SqliteSaver({
    exec: (sql) => db.exec(sql),
    pragma: (setting) => db.exec(`PRAGMA ${setting}`),
    prepare(sql) {
      const statement = db.prepare(sql)
      return { run: loosely(statement, 'run'), get: loosely(statement, 'get'), all: loosely(statement, 'all') }
    },
    transaction:
      (work) =>
      (...values) => {
        db.exec('BEGIN')
        work(...values)
        db.exec('COMMIT')
      },
  })
}

export async function loop(params) {
  const { size, store, folder } = params
  const graph = new StateGraph(Annotation.Root({ count: Annotation }))
    .addNode('step', ({ count }) => ({ count: count + 1 }))
    .addEdge(START, 'step')
    .addConditionalEdges('step', ({ count }) => (count < size ? 'step' : END))
    .compile({ checkpointer: store === 'sqlite' ? await sqliteSaver(folder) : new MemorySaver() })
  return {
    units: size,
    run: async () => (await graph.invoke({ count: 0 }, config(params))).count,
    check: loopCheck(size),
  }
}

export function map(params) {
  const doubled = Annotation({ reducer: (all, more) => all.concat(more), default: () => [] })
  const graph = new StateGraph(Annotation.Root({ items: Annotation, doubled }))
    .addNode('double', ({ n }) => ({ doubled: [n * 2] }))
    .addConditionalEdges(START, ({ items }) => items.map((n) => new Send('double', { n })))
    .addEdge('double', END)
    .compile({ checkpointer: new MemorySaver() })
  const items = numbers(params.size)
  const run = async () => (await graph.invoke({ items }, config(params))).doubled
  return { units: params.size, run, check: mapCheck(params.size) }
}

async function openaiModel(nextCall, params) {
  const { ChatOpenAI } = await import('@langchain/openai')
  const { model, apiKey, baseURL } = OPENAI
  const configuration = { baseURL, fetch: openaiFetch(nextCall, params) }
  return new ChatOpenAI({ model, apiKey, configuration, useResponsesApi: true })
}

export async function agent(params) {
  const { BaseChatModel } = await import('@langchain/core/language_models/chat_models')
  const { AIMessage, createAgent, tool } = await import('langchain')
  const { z } = await import('zod')
  const { nextCall, execute, measured } = conversation(params)
  class Instant extends BaseChatModel {
    _llmType() {
      return 'instant'
    }
    bindTools() {
      return this
    }
    async _generate() {
      const call = nextCall()
      const message = new AIMessage(call ? { content: '', tool_calls: [call] } : 'done')
      return { generations: [{ text: '', message }] }
    }
  }
  const tools = toolNames(params.tools).map((name) =>
    tool(execute, { name, description: TOOL_DESCRIPTION, schema: z.object({ n: z.number() }) }),
  )
  // Tuned, it keeps no checkpoints at all, as `ai` keeps none.
  const graph = createAgent({
    model: params.openai ? await openaiModel(nextCall, params) : new Instant({}),
    tools,
    checkpointer: params.tuned ? undefined : new MemorySaver(),
  })
  const input = { messages: [{ role: 'user', content: 'Go' }] }
  return measured(async () => (await graph.invoke(input, config(params))).messages.at(-1).text)
}
