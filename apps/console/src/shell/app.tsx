import type { RunRequest } from '@capstan/core'
import { Inbox, MessageSquare, Wallet, Workflow, Wrench } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks'
import { get } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { useList, useLoader } from '../api/use-resource.ts'
import { ApprovalsView } from '../approvals/approvals-view.tsx'
import { ChatView } from '../chat/chat-view.tsx'
import { RunView } from '../runs/run-view.tsx'
import { RunsView } from '../runs/runs-view.tsx'
import { SpendingView } from '../spending/spending-view.tsx'
import { ToolsView } from '../tools/tools-view.tsx'
import { ModeBadge } from '../ui/badges.tsx'
import { setServerTime } from '../ui/clock.ts'
import { href, usePlace } from '../ui/location.ts'
import { Loaded, Problem } from '../ui/states.tsx'
import { SignIn } from './sign-in.tsx'
import { ThemeButton } from './theme-button.tsx'

const VIEWS = [
  { view: 'chat', label: 'Chat', Icon: MessageSquare },
  { view: 'approvals', label: 'Approvals', Icon: Inbox },
  { view: 'runs', label: 'Runs', Icon: Workflow },
  { view: 'spending', label: 'Spending', Icon: Wallet },
  { view: 'tools', label: 'Tools', Icon: Wrench },
] as const

const MEANING = {
  live: 'Orders spend real money',
  paper: 'Real prices, pretend money',
  sandbox: 'Made-up prices, pretend money',
}

async function readSession(): Promise<Session> {
  const session = await get<Session>('session')
  setServerTime(session.time)
  return session
}

/** The frame around every view: navigation, the mode, and whether the server can be reached. */
export function App() {
  const session = useLoader('session', readSession)
  const inbox = useList<{ requests: RunRequest[] }>('requests', 'requests')
  const place = usePlace()
  const { view, label } = VIEWS.find((each) => each.view === place.view) ?? VIEWS[0]
  const requests = inbox.data?.requests ?? []
  const main = useRef<HTMLElement>(null)

  useEffect(() => {
    document.title = `${requests.length > 0 ? `(${requests.length}) ` : ''}${label} · Capstan`
  }, [requests.length, label])

  if (session.error?.status === 401) return <SignIn />
  if (!session.data) {
    return (
      <main class="gate">
        <Loaded resource={session}>{() => null}</Loaded>
      </main>
    )
  }

  const { mode, user } = session.data
  const trouble = session.error ?? inbox.error
  return (
    <div class="shell" data-mode={mode}>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <header class="topbar">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width={26} height={26} />
          Capstan
        </a>
        <nav aria-label="Views">
          {VIEWS.map((each) => (
            <a key={each.view} href={href(each)} aria-current={each.view === view ? 'page' : undefined}>
              <each.Icon size={17} />
              {each.label}
              {each.view === 'approvals' && requests.length > 0 && (
                <span class={requests.some(({ kind }) => kind === 'unknown-outcome') ? 'count bad' : 'count'}>
                  {requests.length}
                </span>
              )}
            </a>
          ))}
        </nav>
        <span class="meaning">{[user, mode && MEANING[mode]].filter(Boolean).join(' · ')}</span>
        <ModeBadge mode={mode} />
        <ThemeButton />
      </header>
      {trouble && (
        <p class="offline" role="alert">
          {trouble.message} What you see may be out of date. Trying again…
        </p>
      )}
      <main ref={main} tabIndex={-1} key={view === 'runs' ? href(place) : view}>
        <Contained>
          {view === 'chat' && <ChatView session={session.data} thread={place.item} />}
          {view === 'approvals' && <ApprovalsView inbox={inbox} />}
          {view === 'runs' && (place.item ? <RunView id={place.item} user={place.user} /> : <RunsView />)}
          {view === 'spending' && <SpendingView session={session.data} />}
          {view === 'tools' && <ToolsView name={place.item} />}
        </Contained>
      </main>
    </div>
  )
}

/** Keeps a view that fails to draw from taking the navigation with it. */
function Contained({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary()
  if (!error) return children
  return (
    <div class="page">
      <Problem>This view could not be drawn: {`${error}`}</Problem>
    </div>
  )
}
