import { useState } from 'preact/hooks'
import type { Account } from '../api/portfolio.ts'
import { Panel } from '../ui/figures.tsx'
import { grouped, usd } from '../ui/format.ts'

const SHOWN = 6

/** What each exchange account and wallet holds, the most valuable first. */
export function Holdings({ accounts }: { accounts: readonly Account[] }) {
  return (
    <Panel title="Holdings">
      {accounts.length === 0 && <p class="line muted">This server has no exchange account or wallet to read.</p>}
      {accounts.map((account) => (
        <AccountHoldings key={account.name} account={account} />
      ))}
    </Panel>
  )
}

function AccountHoldings({ account: { name, kind, counted, totalUsd, holdings, problem } }: { account: Account }) {
  const [whole, setWhole] = useState(false)
  const sorted = holdings.toSorted((a, b) => Number(b.valueUsd ?? -1) - Number(a.valueUsd ?? -1))
  return (
    <div class="account">
      <p class="row">
        <strong>{name}</strong>
        <span class="grow">{!counted && <span class="tag">Not in the total: another kind of money</span>}</span>
        <strong>{totalUsd && usd(totalUsd)}</strong>
      </p>
      {problem && <p class="notice warn small">{problem}</p>}
      {sorted.slice(0, whole ? undefined : SHOWN).map(({ venue, asset, amount, valueUsd }, index) => (
        <p class="row holding" key={index}>
          <span class="grow">
            {grouped(amount)} {asset} {kind === 'wallet' && <small>{venue}</small>}
          </span>
          <span class="muted">{valueUsd ? usd(valueUsd) : 'No price'}</span>
        </p>
      ))}
      {!whole && sorted.length > SHOWN && (
        <button type="button" class="button slim" onClick={() => setWhole(true)}>
          Show all {sorted.length}
        </button>
      )}
    </div>
  )
}
