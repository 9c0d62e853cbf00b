import { CapstanError, decimal, inertText, type PrepareContext, type Prepared } from '@capstan/core'
import { type Address, domainSeparator, formatUnits, getAddress, isAddress, keccak256, stringToHex } from 'viem'
import { sameAddress } from '../asset/address.ts'
import { parseAmount } from '../asset/amount.ts'
import { describeAmount, readBalance, readToken } from '../asset/token.ts'
import type { Connection, Networks } from '../network/context.ts'
import { read } from '../network/read.ts'
import { ownAddress } from '../wallet/signer.ts'
import { scopeOf } from '../wallet/wallet.ts'
import { openBook, requireRoom, settleBook } from './host-book.ts'
import { type Exchange, exchange, hostOf, isDelivered } from './http.ts'
import { type Offer, readOffers } from './offer.ts'
import { tokenAbi as abi } from './payment-state.ts'
import type { FetchArgs, FetchPlan, Price, Purchase } from './plan.ts'

const LIFETIME_SECONDS = { least: 30, most: 300, refusedOver: 86_400 }

/** Asks a listed host for its price, and checks that against the caps. It signs nothing. */
export async function prepare(networks: Networks, args: FetchArgs, ctx: PrepareContext): Promise<Prepared<FetchPlan>> {
  const { url, method = 'GET', body } = args
  if (args.maxUsd !== undefined) parseAmount(args.maxUsd, { symbol: 'USD', decimals: 6 })
  if (body && method === 'GET')
    throw new CapstanError('INVALID_ARGUMENTS', 'A GET has no body.', { hint: 'Give a `method`.' })
  const from = await ownAddress(networks, ctx.user)
  const asked = await exchange(networks, { url: url.trim(), method, ...(body && { body }) }, ctx)
  try {
    if (asked.answer.status === 402)
      return await preparePayment(networks, { asked, from, maxUsd: args.maxUsd?.trim() }, ctx)
    return await prepareFree(networks, asked, ctx)
  } catch (error) {
    // Preparing again would send the request again.
    if (method === 'GET' || !(error instanceof CapstanError && error.retryable)) throw error
    throw new CapstanError(error.code, error.message)
  }
}

const describe = ({ request }: Exchange): string => {
  const body = request.body ? ` with the body ${inertText(request.body, 500)}` : ''
  return `${request.method} ${new URL(request.url).href}${body}`
}

async function prepareFree(
  networks: Networks,
  asked: Exchange,
  { user }: PrepareContext,
): Promise<Prepared<FetchPlan>> {
  const { request, answer } = asked
  if (!isDelivered(answer)) {
    const retryable = answer.status >= 500 || answer.status === 429
    const said = inertText(JSON.stringify(answer.body ?? ''))
    const message = `${new URL(request.url).host} answered HTTP ${answer.status} (${said}). Nothing was paid.`
    throw new CapstanError(retryable ? 'SERVICE_ERROR' : 'SERVICE_REFUSED', message, { retryable })
  }
  const scope = await scopeOf(networks, undefined, user)
  const plan = { chain: scope.venue as string, request, free: answer }
  return { summary: `Take the answer to ${describe(asked)}, which was free.`, scope, spend: [], plan }
}

async function preparePayment(
  networks: Networks,
  { asked, from, maxUsd }: { asked: Exchange; from: Address; maxUsd: string | undefined },
  ctx: PrepareContext,
): Promise<Prepared<FetchPlan>> {
  const { request } = asked
  const host = hostOf(networks, request)
  const cap = maxUsd !== undefined && decimal(maxUsd).lt(host.maxUsd) ? maxUsd : host.maxUsd
  // An offer names its chain by id, which a chain that is given by its URL alone has yet to tell.
  const unnamed = networks.all.filter(({ id }) => id === undefined)
  await Promise.allSettled(unnamed.map(({ name }) => networks.use(name, ctx.signal, async () => {})))
  const { network, chainId, price } = await firstThatWorks(readOffers(networks, asked), (offer) =>
    networks.use(offer.network.name, ctx.signal, async (connection) => ({
      ...connection,
      price: await toPrice(connection, offer, { from, cap, payTo: host.payTo }),
    })),
  )
  const fingerprint = keccak256(stringToHex(JSON.stringify(request)))
  const purchase: Purchase = { chainId, from, host: host.name, price, fingerprint }
  const plan = { chain: network.name, request, ...purchase }
  await settleBook(networks, await openBook(networks, plan, ctx), ctx)
  const book = await openBook(networks, plan, ctx)
  requireRoom(book, purchase, host.maxPerDayUsd)

  const former = book.payees.get(network.name)
  const last = book.payments.findLast((each) => each.fingerprint === fingerprint && each.payment !== 'none')
  const doubts = [
    former &&
      !host.payTo &&
      former !== price.payTo &&
      `${host.name} has changed its payee from ${former} to ${price.payTo}.`,
    last?.delivered === false &&
      `This request was paid for at ${new Date(last.time).toISOString()}, and brought nothing.`,
  ].filter(Boolean)
  const place = `On ${network.name} (chain ${chainId}, ${network.simulated ? 'simulated' : 'LIVE'}), from ${from}`
  return {
    summary: `Pay ${price.usd} ${price.asset} to ${price.payTo} for ${describe(asked)}. ${place}. The server can take it within ${price.lifetimeSeconds} s, whether or not it answers.`,
    scope: await scopeOf(networks, network.name, ctx.user),
    spend: [{ asset: price.asset, amount: price.usd, usd: price.usd }],
    aliases: { [price.asset]: [price.token] },
    recipient: price.payTo,
    identity: `x402 ${from} ${fingerprint}`,
    ...(doubts.length > 0 && { ask: doubts.join(' ') }),
    plan,
  }
}

async function firstThatWorks<Result>(offers: Offer[], attempt: (offer: Offer) => Promise<Result>): Promise<Result> {
  const errors: unknown[] = []
  for (const offer of offers.slice(0, 5)) {
    try {
      return await attempt(offer)
    } catch (error) {
      errors.push(error)
    }
  }
  throw errors[0]
}

async function toPrice(
  connection: Connection,
  { token: address, units, payTo, timeoutSeconds, header, envelope }: Offer,
  wanted: { from: Address; cap: string; payTo: Address | undefined },
): Promise<Price> {
  const unsupported = (message: string): CapstanError => new CapstanError('UNSUPPORTED_PAYMENT', message)
  if (!isAddress(payTo, { strict: false }) || BigInt(payTo) === 0n)
    throw unsupported('The server names no valid payee.')
  if (wanted.payTo && !sameAddress(wanted.payTo, payTo)) {
    throw new CapstanError(
      'UNSAFE_RECIPIENT',
      `The server wants ${payTo} paid, and its listed payee is ${wanted.payTo}.`,
    )
  }
  if (timeoutSeconds > LIFETIME_SECONDS.refusedOver) {
    throw unsupported(`The server wants an authorisation that lasts ${timeoutSeconds} s, which is over a day.`)
  }
  const [token, held, name = '', version = '', separator] = await Promise.all([
    readToken(connection, address),
    readBalance(connection, address, wanted.from),
    read(connection, { address, abi, functionName: 'name' }),
    read(connection, { address, abi, functionName: 'version' }),
    read(connection, { address, abi, functionName: 'DOMAIN_SEPARATOR' }),
  ])
  const { chainId, network } = connection
  if (separator !== domainSeparator({ domain: { name, version, chainId, verifyingContract: address } })) {
    throw unsupported(`The ${token.symbol} of ${network.name} does not take signed transfers.`)
  }
  const usd = formatUnits(units, token.decimals)
  if (decimal(usd).gt(wanted.cap))
    throw new CapstanError('OVER_HOST_LIMIT', `This costs ${usd} USD, and the limit for one request is ${wanted.cap}.`)
  if (held < units) {
    throw new CapstanError(
      'INSUFFICIENT_FUNDS',
      `The wallet has ${describeAmount(token, held)} on ${network.name}, and this costs ${usd}.`,
    )
  }
  const lifetimeSeconds = Math.min(Math.max(Math.floor(timeoutSeconds), LIFETIME_SECONDS.least), LIFETIME_SECONDS.most)
  const terms = { units: String(units), usd, payTo: getAddress(payTo), lifetimeSeconds }
  return { token: address, asset: token.symbol, ...terms, domain: { name, version }, header, envelope }
}
