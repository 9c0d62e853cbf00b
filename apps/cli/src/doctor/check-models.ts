import { CapstanError, type Model, type ModelRequest, toErrorInfo } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import { chooseModels, modelName } from '../models/choose-models.ts'
import { examine, type Finding, failure } from './finding.ts'

const TIMEOUT_MS = 60_000

const GREETING: ModelRequest = { messages: [{ role: 'user', text: 'Say OK.' }], tools: [], maxOutputTokens: 16 }
const PRICE_QUESTION: ModelRequest = {
  messages: [{ role: 'user', text: 'What is the price of BTC? Use the tool.' }],
  tools: [
    {
      name: 'get_price',
      description: 'Gives the price of a coin.',
      inputSchema: { type: 'object', properties: { symbol: { type: 'string' } }, required: ['symbol'] },
    },
  ],
  // A model may think at length before it calls.
  maxOutputTokens: 2000,
}

/** Sends each model one small request. With `live`, it is one that needs a tool call, which is not run. */
export async function checkModels(settings: Settings, live: boolean): Promise<Finding[]> {
  try {
    const { lead, remote, fallbacks } = await chooseModels(settings)
    const models = [lead, ...(remote ? [remote] : []), ...fallbacks]
    const check = live ? callsTool : answers
    return await Promise.all(models.map((model) => examine(`model ${modelName(model)}`, () => check(model))))
  } catch (error) {
    const { config, flags } = settings
    const { code, message } = toErrorInfo(error)
    const askedFor = config.model || flags.provider || flags.model || flags.mode || flags.localModel
    // Much works with no model, so having none is a fault only if one was asked for.
    if (code !== 'NO_MODEL' || askedFor) return [failure('model', error)]
    return [{ name: 'model', status: 'warning', detail: message.replace(/^.*?, and t/, 'T') }]
  }
}

async function answers(model: Model): Promise<string> {
  await model.generate(GREETING, { signal: AbortSignal.timeout(TIMEOUT_MS) })
  return 'it answers'
}

async function callsTool(model: Model): Promise<string> {
  const { calls } = await model.generate(PRICE_QUESTION, { signal: AbortSignal.timeout(TIMEOUT_MS) })
  const isRight = calls.some(
    (call) => call.name === 'get_price' && /"symbol"\s*:\s*"(btc|bitcoin)/i.test(call.arguments),
  )
  if (isRight) return 'it calls a tool'
  throw new CapstanError('MODEL_BAD_REPLY', 'It answers, but did not call the tool that the question needed.', {
    hint: 'Choose a model that can call tools, and turn tool calls on in a server of your own.',
  })
}
