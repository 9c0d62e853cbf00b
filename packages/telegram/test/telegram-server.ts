import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export const TOKEN = '7000001:AAF-stand-in-token_0123456789abcdefg'
const ME = { id: 7000001, is_bot: true, first_name: 'Capstan', username: 'capstan_test_bot' }

/** A message of the bot's, as its chat now shows it. */
export interface Shown {
  message_id: number
  chat: { id: number; type: string }
  from: typeof ME
  text: string
  entities: { type: string; offset: number; length: number }[]
  buttons: { text: string; callback_data: string }[]
}

const refusal = (error_code: number, description: string, parameters?: object) => ({
  ok: false,
  error_code,
  description,
  parameters,
})
const chatOf = (id: number) => ({ id, type: id < 0 ? 'supergroup' : 'private' })
const userOf = (id: number) => ({ id, is_bot: false, first_name: `User${id}` })

/**
 * The Bot API on loopback. It keeps Telegram's limits: sizes, flood control, one long poll at a time, and updates that
 * are delivered until a higher offset confirms them.
 */
export async function startTelegram({ burst = 20 } = {}) {
  const shown: Shown[] = []
  const toasts: string[] = []
  const presses = new Set<string>()
  const buckets = new Map<number, { left: number; at: number; shutUntil: number }>()
  const state = {
    updates: [] as { update_id: number }[],
    nextUpdate: 500,
    /** Chats whose user has not started the bot. */
    closed: new Set<number>(),
    /** Chats for which the server fails. */
    failing: new Set<number>(),
    webhook: false,
    isDown: false,
    /** How many of the next messages get a 429, however slowly they come. */
    throttled: 0,
    /** Calls that came before a 429's time was up. */
    impatient: 0,
    conflicts: 0,
    polls: 0,
    /** Is called as updates are handed over. */
    onDelivery: () => {},
  }
  let nextMessage = 1
  let waiting: ((reply?: object) => void) | undefined

  function flood(chat: number) {
    const now = Date.now()
    const everyMs = chat < 0 ? 3000 : 1000
    const bucket = buckets.get(chat) ?? { left: burst, at: now, shutUntil: 0 }
    buckets.set(chat, bucket)
    if (now < bucket.shutUntil - 5) state.impatient++
    Object.assign(bucket, { left: Math.min(burst, bucket.left + (now - bucket.at) / everyMs), at: now })
    if (bucket.left >= 1 && state.throttled === 0) return void bucket.left--
    state.throttled = Math.max(0, state.throttled - 1)
    bucket.shutUntil = now + everyMs
    return refusal(429, `Too Many Requests: retry after ${everyMs / 1000}`, { retry_after: everyMs / 1000 })
  }

  function write({ chat_id, message_id, text, entities = [], reply_markup, parse_mode }) {
    const buttons = reply_markup?.inline_keyboard.flat() ?? []
    if (state.failing.has(chat_id)) return refusal(502, 'Bad Gateway')
    if (state.closed.has(chat_id)) return refusal(403, "Forbidden: bot can't initiate conversation with a user")
    if (!text?.trim()) return refusal(400, 'Bad Request: message text is empty')
    if (!text.isWellFormed()) return refusal(400, 'Bad Request: strings must be encoded in UTF-8')
    if (text.length > 4096) return refusal(400, 'Bad Request: message is too long')
    if (parse_mode || entities.some(({ offset, length }) => offset + length > text.length))
      return refusal(400, "Bad Request: can't parse entities")
    if (buttons.some(({ callback_data: data }) => !data || Buffer.byteLength(data) > 64))
      return refusal(400, 'Bad Request: BUTTON_DATA_INVALID')
    const earlier = shown.find((each) => each.message_id === message_id && each.chat.id === chat_id)
    if (message_id && !earlier) return refusal(400, 'Bad Request: message to edit not found')
    if (earlier?.text === text && earlier?.buttons.length === buttons.length)
      return refusal(400, 'Bad Request: message is not modified')
    const refused = flood(chat_id)
    if (refused) return refused
    if (earlier) return { ok: true, result: Object.assign(earlier, { text, entities, buttons }) }
    shown.push({ message_id: nextMessage++, chat: chatOf(chat_id), from: ME, text, entities, buttons })
    return { ok: true, result: shown.at(-1) }
  }

  async function getUpdates({ offset = 0, timeout = 0 }, response: ServerResponse) {
    state.polls++
    if (state.webhook) return refusal(409, "Conflict: can't use getUpdates method while webhook is active")
    if (waiting) state.conflicts++
    waiting?.(refusal(409, 'Conflict: terminated by other getUpdates request'))
    state.updates = state.updates.filter(({ update_id }) => update_id >= offset)
    if (state.updates.length === 0) {
      const { promise, resolve } = Promise.withResolvers<object | undefined>()
      const timer = setTimeout(resolve, Math.min(timeout, 50) * 1000)
      waiting = resolve
      response.on('close', () => resolve({}))
      const ending = await promise
      clearTimeout(timer)
      if (waiting === resolve) waiting = undefined
      if (ending) return ending
    }
    const result = state.updates.filter(({ update_id }) => update_id >= offset).slice(0, 100)
    if (result.length > 0) response.on('finish', () => state.onDelivery())
    return { ok: true, result }
  }

  function answerCallbackQuery({ callback_query_id: id, text = '' }) {
    if (text.length > 200) return refusal(400, 'Bad Request: MESSAGE_TOO_LONG')
    if (!presses.delete(id)) return refusal(400, 'Bad Request: query is too old and response timeout expired')
    toasts.push(text)
    return { ok: true, result: true }
  }

  const methods = {
    getMe: () => ({ ok: true, result: ME }),
    setMyCommands: () => ({ ok: true, result: true }),
    sendMessage: write,
    editMessageText: write,
    getUpdates,
    answerCallbackQuery,
  }
  const server = createServer(async (request, response) => {
    if (state.isDown) return void request.socket.destroy()
    const [, token, method] = /^\/bot([^/]*)\/(\w+)$/.exec(request.url ?? '') ?? []
    const body = await json(request).catch(() => ({}))
    const reply =
      token === TOKEN
        ? await (methods[method]?.(body, response) ?? refusal(404, 'Not Found'))
        : refusal(401, 'Unauthorized')
    response.writeHead(reply.error_code ?? 200, { 'content-type': 'application/json' }).end(JSON.stringify(reply))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  /** Queues an update. Giving one again is a second delivery of it. */
  function deliver<Update extends object>(update: Update): Update {
    state.updates.push({ ...update, update_id: state.nextUpdate++ })
    waiting?.()
    return update
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    state,
    shown,
    toasts,
    deliver,
    isPolled: () => waiting !== undefined,
    /** Ends the poll in progress, as its timeout would. */
    endPoll: () => waiting?.(),
    /** The messages whose text starts so. */
    titled: (title: string) => shown.filter(({ text }) => text.startsWith(title)),
    write(user: number, text: string, { chat = user, ...more }: { chat?: number; [field: string]: unknown } = {}) {
      const date = Math.floor(Date.now() / 1000)
      return deliver({
        message: { message_id: nextMessage++, date, chat: chatOf(chat), from: userOf(user), text, ...more },
      })
    },
    press(user: number, message: Shown, label: string) {
      const id = `press-${state.nextUpdate}`
      const data = message.buttons.find(({ text }) => text === label)?.callback_data ?? label
      presses.add(id)
      return deliver({ callback_query: { id, from: userOf(user), message: structuredClone(message), data } })
    },
    close() {
      server.close().closeAllConnections()
    },
  }
}
