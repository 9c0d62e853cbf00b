import { LogOut } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks'
import { get } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { type ServerStatus, SLOW_POLL_MS, useNotices } from '../api/status.ts'
import { signOut } from '../api/token.ts'
import { useLoader, useResource } from '../api/use-resource.ts'
import { ApprovalsView } from '../approvals/approvals-view.tsx'
import { BacktestsView } from '../backtests/backtests-view.tsx'
import { ReportView } from '../backtests/report-view.tsx'
import { ChatView } from '../chat/chat-view.tsx'
import { GraphsView, GraphView } from '../graphs/graphs-view.tsx'
import { HomeView } from '../home/home-view.tsx'
import { Toast } from '../notices/toast.tsx'
import { RunView } from '../runs/run-view.tsx'
import { RunsView } from '../runs/runs-view.tsx'
import { SpendingView } from '../spending/spending-view.tsx'
import { ToolsView } from '../tools/tools-view.tsx'
import { ModeBadge } from '../ui/badges.tsx'
import { setServerTime } from '../ui/clock.ts'
import { href, usePlace } from '../ui/location.ts'
import { Loaded, Problem } from '../ui/states.tsx'
import { FreezeBanner, FreezeButton } from './freeze.tsx'
import { Navigation, VIEWS } from './navigation.tsx'
import { SignIn } from './sign-in.tsx'
import { ThemeButton } from './theme-button.tsx'
import { useScrollMemory } from './use-scroll-memory.ts'

const MAX_BANNERS = 2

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

/** The console, or the page that asks for its token. */
export function App() {
  const session = useLoader('session', readSession)
  if (session.error?.status === 401) return <SignIn />
  if (session.data) return <Shell session={session.data} outage={session.error} />
  return (
    <main class="gate">
      <Loaded resource={session}>{() => null}</Loaded>
    </main>
  )
}

/** The frame around every view: navigation, the mode, the freeze, and whether the server can be reached. */
function Shell({ session, outage }: { session: Session; outage: Error | undefined }) {
  const status = useResource<ServerStatus>('status', SLOW_POLL_MS)
  const notices = useNotices()
  const place = usePlace()
  const { view, label } = VIEWS.find((each) => each.view === place.view) ?? VIEWS[0]
  const { requestCount = 0, requests = [], freezes = [] } = status.data ?? {}
  const { mode, user } = session
  const { item, query } = place
  const trouble = outage ?? notices.error ?? status.error
  const main = useRef<HTMLElement>(null)
  useScrollMemory(main, href(place))

  useEffect(() => {
    document.title = `${requestCount > 0 ? `(${requestCount}) ` : ''}${label} · Capstan`
  }, [requestCount, label])

  // A view begins afresh for each thing that it shows, but keeps its controls while a filter changes.
  const key =
    view === 'chat' || view === 'tools'
      ? view
      : [view, item, query?.user, view === 'approvals' && query?.cursor].join('\n')
  return (
    <div class="shell" data-mode={mode} onClickCapture={ignoreSecondClick}>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <header class="topbar">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width={26} height={26} />
          <span>Capstan</span>
        </a>
        <span class="meaning">{[user, mode && MEANING[mode]].filter(Boolean).join(' · ')}</span>
        <ModeBadge mode={mode} />
        <FreezeButton />
        <ThemeButton />
        <button type="button" class="icon-button" aria-label="Sign out" title="Sign out" onClick={signOut}>
          <LogOut size={17} />
        </button>
      </header>
      <Navigation
        view={view}
        count={requestCount}
        isUrgent={requests.some(({ kind }) => kind === 'unknown-outcome')}
        isOperator={user === undefined}
      />
      <div class="banners">
        {trouble && (
          <p class="offline" role="alert">
            {trouble.message} What you see may be out of date. Trying again…
          </p>
        )}
        {freezes.slice(0, MAX_BANNERS).map((freeze) => (
          <FreezeBanner key={`${freeze.user} ${freeze.time}`} freeze={freeze} user={user} />
        ))}
      </div>
      <main ref={main} tabIndex={-1}>
        <Contained key={key}>
          {view === 'home' && <HomeView session={session} status={status} notices={notices.data} />}
          {view === 'approvals' && <ApprovalsView place={place} count={requestCount} />}
          {view === 'runs' &&
            (item ? <RunView id={item} user={query?.user} session={session} /> : <RunsView place={place} />)}
          {view === 'chat' && <ChatView session={session} thread={item} />}
          {view === 'graphs' &&
            (item ? <GraphView place={place} session={session} /> : <GraphsView session={session} />)}
          {view === 'backtests' && (item ? <ReportView id={item} /> : <BacktestsView />)}
          {view === 'spending' && <SpendingView session={session} place={place} />}
          {view === 'tools' && <ToolsView name={item} />}
        </Contained>
      </main>
      <Toast notices={notices.data} />
    </div>
  )
}

/** The second click of a double click would repeat the first, or land on whatever has taken that button's place. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('.button')) return
  event.preventDefault()
  event.stopPropagation()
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
