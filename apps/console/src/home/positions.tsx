import type { OpenPosition, Order, Portfolio } from '../api/portfolio.ts'
import { Gain, Panel, Relative } from '../ui/figures.tsx'
import { grouped, price, signedUsd, usd } from '../ui/format.ts'
import type { Exit } from './exit-dialog.tsx'

const MAX_ORDERS = 50

interface Props {
  portfolio: Portfolio
  onExit(exit: Exit): void
}

/** A sale is rounded down to its market's step, and what that leaves is too small to sell. */
const isDust = ({ valueUsd, partial }: OpenPosition) => !partial && valueUsd !== undefined && Number(valueUsd) < 1

const realMoney = ({ mode }: Portfolio) => (mode === 'live' ? ' This is real money.' : '')

/** The stops of a position: its brackets', or else the stop orders that rest in its market. */
function stopsOf({ brackets, venue, asset, amount, onChain }: OpenPosition, orders: readonly Order[]): string[] {
  if (onChain) return []
  const part = (held = amount) => (Number(held) < Number(amount) * 0.99 ? ` on ${grouped(held)}` : '')
  const guards = brackets.filter(({ status, stopPrice }) => status !== 'waiting' && stopPrice)
  if (guards.length > 0) {
    return guards.map(({ stopPrice = '', targetPrice, held, status }) => {
      const target = targetPrice ? `, target ${grouped(targetPrice)}` : ''
      return `Stop ${grouped(stopPrice)}${part(held)}${status === 'protected' ? '' : ' (not in place)'}${target}`
    })
  }
  return orders
    .filter(({ exchange, symbol, side }) => exchange === venue && symbol.startsWith(`${asset}/`) && side === 'sell')
    .flatMap(({ stopPrice, amount }) => (stopPrice ? `Stop ${grouped(stopPrice)}${part(amount)}` : []))
}

/** What Capstan has bought and still holds. */
export function Positions({ portfolio, onExit }: Props) {
  const close = ({ venue, account, asset, address, amount }: OpenPosition) =>
    onExit({
      title: `Close ${asset} on ${venue}`,
      warning: `This sells the position, now ${grouped(amount)} ${asset}, for dollars at the market. Other ${asset} on the account is left alone.${realMoney(portfolio)}`,
      verb: `Sell ${asset}`,
      url: 'positions/close',
      body: { venue, account, asset: address ?? asset },
    })
  const dust = portfolio.positions.filter(isDust)
  const shown = portfolio.positions.filter((position) => !isDust(position))
  return (
    <Panel
      title="Positions"
      aside={
        dust.length > 0 && <small class="clip">Under $1 is left of {dust.map(({ asset }) => asset).join(', ')}</small>
      }
    >
      {shown.length === 0 && <p class="line muted">None. What Capstan buys is listed here.</p>}
      {shown.map((position) => {
        const { venue, account, asset, address, amount, averageCostUsd, valueUsd, unrealisedUsd, partial } = position
        const stops = stopsOf(position, portfolio.orders)
        return (
          <div class="line" key={`${venue} ${account} ${address ?? asset}`}>
            <span class="what">
              <strong>
                {grouped(amount)} {asset}
              </strong>
              <small>
                {position.onChain ? `${venue} wallet` : venue} · bought at ${price(averageCostUsd)}
              </small>
              <span class="row wrap">
                {stops.map((stop) => (
                  <span key={stop} class={stop.includes('not in place') ? 'tag bad' : 'tag busy'}>
                    {stop}
                  </span>
                ))}
                {stops.length === 0 && <span class="tag">No stop</span>}
              </span>
              {partial && <small class="down">{partial}</small>}
            </span>
            <span class="end">
              <strong>{valueUsd ? usd(valueUsd) : 'No price'}</strong>
              {unrealisedUsd && <Gain text={signedUsd(unrealisedUsd)} />}
            </span>
            <button
              type="button"
              class="button slim"
              aria-label={`Close ${asset} on ${venue}`}
              onClick={() => close(position)}
            >
              Close
            </button>
          </div>
        )
      })}
    </Panel>
  )
}

function describe({ side, amount, symbol, price, stopPrice }: Order): string {
  const [base, quote = ''] = symbol.split('/')
  const verb = side === 'buy' ? 'Buy' : side === 'sell' ? 'Sell' : 'Trade'
  const level = stopPrice
    ? ` if it reaches ${grouped(stopPrice)} ${quote}`
    : price
      ? ` at ${grouped(price)} ${quote}`
      : ''
  return `${verb} ${grouped(amount ?? 'some')} ${base}${level}`
}

/** The orders that rest on the exchanges, whoever placed them. */
export function Orders({ portfolio, onExit }: Props) {
  const { orders } = portfolio
  const cancel = (order: Order) =>
    onExit({
      title: 'Cancel an order',
      warning: `${describe(order)}, on ${order.exchange}. What has filled stands.${order.stopPrice ? ' What this stop protects will have no stop.' : ''}`,
      verb: 'Cancel the order',
      url: 'tools/cex_cancel_order/call',
      body: { args: { id: order.id, symbol: order.symbol, exchange: order.exchange } },
    })
  return (
    <Panel
      title="Open orders"
      aside={orders.length > MAX_ORDERS && <small>{`${MAX_ORDERS} of ${orders.length}`}</small>}
    >
      {orders.length === 0 && <p class="line muted">None.</p>}
      {orders.slice(0, MAX_ORDERS).map((order) => (
        <div class="line" key={`${order.exchange} ${order.symbol} ${order.id}`}>
          <span class="what">
            <span>{describe(order)}</span>
            <small>
              {order.exchange}
              {Number(order.filled) > 0 && ` · ${order.filled} filled`}
              {order.time && ' · placed '}
              {order.time && <Relative time={order.time} />}
            </small>
          </span>
          <button
            type="button"
            class="button slim"
            aria-label={`Cancel: ${describe(order)}`}
            onClick={() => cancel(order)}
          >
            Cancel
          </button>
        </div>
      ))}
    </Panel>
  )
}
