import { MessageSquare, Plus } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { Session } from '../api/session.ts'
import { useRuns } from '../api/use-runs.ts'
import { inputLine } from '../ui/format.ts'
import { href } from '../ui/location.ts'
import { Empty } from '../ui/states.tsx'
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

function Chats(props: { chat: NonNullable<Session['chat']>; user: string | undefined; named: string | undefined }) {
  const [last] = useState(() => sessionStorage.getItem(KEY) ?? newThread())
  const thread = props.named ?? last
  sessionStorage.setItem(KEY, thread)
  const recent = useRuns({ graph: props.chat.graph }).data?.filter((run) => run.thread && run.user === props.user)
  // Runs come newest first, so each conversation ends up titled by its oldest question.
  const titles = new Map(recent?.map((run) => [run.thread as string, inputLine(run.input, 60)]))
  const open = (item: string) => location.assign(href({ view: 'chat', item }))

  return (
    <div class="chat">
      {titles.size > 0 && (
        <div class="chat-bar row">
          <select aria-label="Conversation" value={thread} onChange={(event) => open(event.currentTarget.value)}>
            {!titles.has(thread) && <option value={thread}>New conversation</option>}
            {[...titles].map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
          <button type="button" class="button" onClick={() => open(newThread())}>
            <Plus size={15} /> New
          </button>
        </div>
      )}
      <Conversation key={thread} chat={props.chat} user={props.user} thread={thread} />
    </div>
  )
}
