import { Ellipsis, FlaskConical, House, Inbox, MessageSquare, Network, Wallet, Workflow, Wrench } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { href } from '../ui/location.ts'

/** Every view. A phone shows the first four, and the rest behind "More". */
export const VIEWS = [
  { view: 'home', label: 'Home', Icon: House },
  { view: 'approvals', label: 'Approvals', Icon: Inbox },
  { view: 'runs', label: 'Runs', Icon: Workflow },
  { view: 'chat', label: 'Chat', Icon: MessageSquare },
  { view: 'graphs', label: 'Graphs', Icon: Network },
  { view: 'backtests', label: 'Backtests', Icon: FlaskConical },
  { view: 'spending', label: 'Spending', Icon: Wallet },
  { view: 'tools', label: 'Tools', Icon: Wrench },
] as const

/** The links to the views, with the number of requests that wait. */
export function Navigation(props: { view: string; count: number; isUrgent: boolean; isOperator: boolean }) {
  const [open, setOpen] = useState(false)
  const isBehindMore = VIEWS.findIndex(({ view }) => view === props.view) >= 4
  return (
    <nav aria-label="Views" class={open ? 'views open' : 'views'}>
      {VIEWS.filter(({ view }) => props.isOperator || view !== 'backtests').map(({ view, label, Icon }) => (
        <a
          key={view}
          href={href({ view })}
          aria-current={view === props.view ? 'page' : undefined}
          onClick={() => setOpen(false)}
        >
          <Icon size={17} />
          {label}
          {view === 'approvals' && props.count > 0 && (
            <span class={props.isUrgent ? 'count bad' : 'count'}>{props.count > 99 ? '99+' : props.count}</span>
          )}
        </a>
      ))}
      <button
        type="button"
        class={isBehindMore ? 'here' : undefined}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Ellipsis size={17} />
        More
      </button>
    </nav>
  )
}
