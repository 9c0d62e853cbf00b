import { MessageSquare, Plus } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { get, path } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { useResource } from '../api/use-resource.ts'
import { useSubmit } from '../api/use-submit.ts'
import { go } from '../ui/location.ts'
import { Empty, Problem } from '../ui/states.tsx'
import { Conversation } from './conversation.tsx'

const KEY = 'capstan.thread'
const newThread = () => `chat-${crypto.randomUUID().slice(0, 8)}`

/** The chat, with a way to start a conversation or go back to one. */
export function ChatView({ session, thread }: { session: Session; thread: string | undefined }) {
  if (session.chat) return <Chats chat={session.chat} user={session.user} named={thread} />
  return (
    <div class="page">
      <Empty icon={MessageSquare} title="This server has no chat">
        Name an agent in its <code>chat</code> option. <a href="#/tools">Tools</a> can be called without one.
      </Empty>
    </div>
  )
}

interface Listing {
  conversations: { thread: string; title: string }[]
  next?: string
}

const OLDER = '\n'

function Chats(props: { chat: NonNullable<Session['chat']>; user: string | undefined; named: string | undefined }) {
  const [last] = useState(() => sessionStorage.getItem(KEY) ?? newThread())
  const thread = props.named ?? last
  sessionStorage.setItem(KEY, thread)
  const [earlier, setEarlier] = useState<Listing>()
  const latest = useResource<Listing>('conversations', 60_000).data
  const next = (earlier ?? latest)?.next
  const all = [...(latest?.conversations ?? []), ...(earlier?.conversations ?? [])]
  const titles = new Map(all.map((each) => [each.thread, each.title || each.thread]))
  const { error, submit } = useSubmit()

  function choose(item: string) {
    if (item !== OLDER) return go({ view: 'chat', item })
    void submit(async () => {
      const page = await get<Listing>(path(['conversations'], { cursor: next }))
      setEarlier({ ...page, conversations: [...(earlier?.conversations ?? []), ...page.conversations] })
    })
  }

  return (
    <div class="chat">
      {titles.size > 0 && (
        <div class="chat-bar row">
          <select aria-label="Conversation" value={thread} onChange={(event) => choose(event.currentTarget.value)}>
            {!titles.has(thread) && <option value={thread}>{next ? 'This conversation' : 'New conversation'}</option>}
            {[...titles].map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
            {next && <option value={OLDER}>List older conversations…</option>}
          </select>
          <button type="button" class="button" onClick={() => choose(newThread())}>
            <Plus size={15} /> New
          </button>
        </div>
      )}
      <Problem>{error}</Problem>
      <Conversation key={thread} chat={props.chat} user={props.user} thread={thread} />
    </div>
  )
}
