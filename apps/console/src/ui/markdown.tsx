import MarkdownIt, { type Token } from 'markdown-it'
import { type ComponentChildren, h } from 'preact'
import { useMemo } from 'preact/hooks'

// With these rules off, a link stays as it was typed, so its address can be read and cannot be followed.
const parser = new MarkdownIt({ html: false, breaks: true }).disable(['link', 'image', 'autolink', 'reference'])

function toElement(open: Token, children: ComponentChildren[]): ComponentChildren {
  if (open.hidden) return children
  if (open.tag === 'table') return h('div', { class: 'scrolls' }, h('table', null, children))
  const align = /right|center/.exec(`${open.attrGet('style')}`)?.[0]
  const tag = /^h\d$/.test(open.tag) ? 'h3' : open.tag
  return h(tag, { class: align, start: open.attrGet('start') ?? undefined }, children)
}

function toLeaf({ type, tag, content, children }: Token): ComponentChildren {
  if (children) return toElements(children)
  if (type === 'fence' || type === 'code_block') return h('pre', { tabIndex: 0 }, h('code', null, content))
  if (type === 'code_inline') return h('code', null, content)
  return tag === 'br' || tag === 'hr' ? h(tag, null) : content
}

function toElements(tokens: readonly Token[]): ComponentChildren[] {
  const root: ComponentChildren[] = []
  const stack: { open: Token; children: ComponentChildren[] }[] = []
  const add = (child: ComponentChildren) => (stack.at(-1)?.children ?? root).push(child)
  for (const token of tokens) {
    const closed = token.nesting < 0 ? stack.pop() : undefined
    if (closed) add(toElement(closed.open, closed.children))
    else if (token.nesting > 0) stack.push({ open: token, children: [] })
    else add(toLeaf(token))
  }
  return root
}

/** A model's words, drawn as elements. No HTML is ever parsed, and nothing in it can load or be followed. */
export function Markdown({ text }: { text: string }) {
  return <div class="answer">{useMemo(() => toElements(parser.parse(text, {})), [text])}</div>
}
