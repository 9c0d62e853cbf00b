import type { GenerateOptions, ModelDelta, ModelReply } from '../model.ts'

const OPENINGS = ['<think>', '<thought>']
const OPENED = /^\s*<(?:think|thought)>\s*/
const CLOSED = /<\/(?:think|thought)>/
// Some chat templates write the opening tag themselves, so only the closing one is in the reply.
const CLOSED_ALONE = /^<\/think>$/m

/** Moves thinking that a server left at the start of the text to where it belongs, in the deltas and in the reply. */
export function sortThinking(pass: GenerateOptions['onDelta']) {
  let part: 'unknown' | 'thinking' | 'gap' | 'text' = 'unknown'
  let held = ''
  const release = (type: 'text' | 'thinking', length = held.length): void => {
    if (length > 0) pass?.({ type, text: held.slice(0, length) })
    held = held.slice(length)
  }

  function onDelta(delta: ModelDelta): void {
    if (delta.type !== 'text' || part === 'text') {
      pass?.(delta)
      return
    }
    held += delta.text
    if (part === 'unknown') {
      if (OPENINGS.some((tag) => tag.startsWith(held.trimStart()))) return
      part = OPENED.test(held) ? 'thinking' : 'text'
      held = held.replace(OPENED, '')
    }
    if (part === 'thinking') {
      const end = held.search(CLOSED)
      // The last characters may be the start of the closing tag.
      release('thinking', end < 0 ? Math.max(0, held.length - '</thought>'.length) : end)
      if (end < 0) return
      held = held.replace(CLOSED, '')
      part = 'gap'
    }
    if (part === 'gap') held = held.trimStart()
    if (held !== '') part = 'text'
    release('text')
  }

  function finish(reply: ModelReply): ModelReply {
    release(part === 'thinking' ? 'thinking' : 'text')
    const isOpened = OPENED.test(reply.text)
    const end = reply.text.search(isOpened ? CLOSED : CLOSED_ALONE)
    if (!isOpened && (end < 0 || reply.text.includes('<think>'))) return reply
    const thought = (end < 0 ? reply.text : reply.text.slice(0, end)).replace(OPENED, '').trim()
    const text = end < 0 ? '' : reply.text.slice(end).replace(CLOSED, '').trimStart()
    const thinking = (reply.thinking ?? '') + thought
    if (!isOpened) {
      pass?.({ type: 'reset' })
      pass?.({ type: 'thinking', text: thinking })
      pass?.({ type: 'text', text })
    }
    // The vendor's parts point into the text as it was.
    const { opaque: _, ...kept } = reply
    return { ...kept, text, thinking }
  }

  return { onDelta, finish }
}
