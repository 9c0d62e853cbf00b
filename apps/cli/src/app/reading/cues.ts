import { byPhrase } from './names.ts'
import type { IndicatorName } from './reading.ts'

const INDICATORS = {
  sma: 'sma ma dma moving_average simple_moving_average moving_avg',
  ema: 'ema exponential_moving_average',
  rsi: 'rsi relative_strength relative_strength_index overbought oversold',
  macd: 'macd macd_histogram macd_signal macd_crossed macd_cross',
  bollinger: 'bollinger bollinger_bands bollinger_band bollingers bbands bb',
  atr: 'atr average_true_range volatility volatile',
  adx: 'adx trend_strength strong_is_the_trend',
  stochastic: 'stochastic stochastics stoch stochastic_oscillator',
  obv: 'obv on_balance_volume',
  vwap: 'vwap',
} satisfies Record<IndicatorName, string>

export const INDICATOR_NAMES = Object.keys(INDICATORS) as IndicatorName[]

const LISTS = {
  // Words that change nothing in a question. A word that is in no list puts the whole question in doubt.
  filler: `a an the is are am be been being do does has had it its this that these of for on in at to into from by
    with and or about around over during within per as so up_to_date me i we us you what whats which how please pls
    plz kindly thanks thank_you thx ok okay um just quick quickly real right now rn atm at_the_moment currently
    current present presently live nowadays these_days at_present still exactly roughly approximately approx like yet
    far can_you could_you would_you can_i could_i may_i i_would saying check_on out actual actually also too then well
    hows im want wanna need know let lets see show showing display tell give get fetch find find_out check look
    looking looks look_up lookup pull_up bring_up view read print list say says said info information details data
    stats summary any there here some last latest past previous recent recently most_recent so_far spot crypto cryptos
    cryptocurrency cryptocurrencies level levels reading indicator indicators calculate compute number curious
    wondering terms back gone goes terminal sandbox de del du von el le wonder update updates updated inspect examine
    review report tracker track fresh wide tight narrow anything something else thing people who_are figure figures
    numbers snapshot glance pull grab run provide bro mate man dude buddy sir maybe really very moment sitting rundown
    lowdown`,
  modal: 'can could would will_i_get go',
  hello: 'hi hello hey yo howdy gm good_morning good_afternoon good_evening',
  help: `help help_me commands capabilities features examples usage get_started getting_started who_are_you
    what_are_you can_you_do you_can_do do_you_do can_i_ask can_i_do can_i_say can_you_answer how_do_i_use how_to_use
    this_work you_work you_support you_help able_to_help your_commands your_capabilities your_features you_know
    supported questions things kind kinds sort able_to_do thing_do this_do app_do bot_do tool_do
    yourself options instructions manual what_is_this capable_of can_you_handle understand`,
  price: `price prices priced pricing cost costs costing worth value valued valuation rate exchange_rate ticker
    trading_at trade_at trades_at going_for go_for selling_for sell_for sitting_at stand stands standing how_expensive
    how_cheap going_rate market_price market_value 가격 시세 价格 價格 的价格 的價格 precio prix preis preço trading_for
    sells_for priced_at changing_hands_at`,
  dear: 'expensive cheap pricey congested busy',
  where: 'where wheres',
  much: 'how_much how_many amount',
  quote: 'quote quotes quoted estimate simulate preview price_impact slippage',
  convert: `convert converted conversion equal equals equivalent = afford receive fetches gets turn make
    makes come_to comes_to amount_to`,
  trading: 'trading trade',
  doing: `doing done perform performed performing performance fared faring going holding_up trend trending lately
    happened_to outperformed outperform underperformed outperforming beaten momentum strong`,
  change: `change changed changes move moved movement moves return returns percent percentage pct % since
    gain_or_loss changing`,
  up: `up rise rose risen rising gain gained gaining grown grew increase increased pump pumped pumping rallied
    rallying green higher climbed mooning surged surging soared jumped rally appreciated`,
  down: `down drop dropped dropping fall fell fallen falling lost lose losing decrease decreased dump dumped dumping
    crashed crashing tanking bleeding red lower dipped declined sank slid slipped plunged tanked depreciated`,
  did: 'did',
  was: 'was were close_at closed_at',
  ago: 'ago',
  today: 'today todays on_the_day of_the_day',
  high: 'high highs highest peak peaked max maximum',
  low: 'low lows lowest bottom min minimum range',
  above: 'above below under beneath higher_than lower_than more_than less_than > <',
  volume: 'volume volumes vol turnover traded active busiest changed_hands trading_the_most activity',
  chart: `chart charts graph plot draw visualize visualise sparkline price_history price_action historical_prices
    plotted graphed charted`,
  candles: 'candle candles candlestick candlesticks ohlc ohlcv klines bars timeframe time_frame tf interval',
  length: 'period periods length',
  book: 'order_book orderbook book depth deep bid bids ask asks offer offers spread liquidity liquid bid/ask buy_walls sell_walls',
  funding: 'funding funding_rate funding_rates perp perps perpetual',
  movers: 'movers mover moving hot hottest big_movers whats_trending what_trending scan scanner scan_the_market',
  gainers: 'gainers gainer winners winner best_performers best_performer best_performing top_performers top_performing',
  losers: 'losers loser decliners worst worst_performers worst_performer worst_performing',
  top: 'top big biggest largest most best hardest',
  coins: 'coin coins tokens pairs pair markets altcoins alts',
  market: 'market overview happening going_on',
  compare: 'compare compared comparison versus vs against between better relative',
  everywhere: 'exchanges venues cheapest arbitrage',
  gas: `gas gwei transaction_cost transfer_cost cost_to_send cost_to_transfer base_fee network_fee network_fees
    transaction_fee transaction_fees tx_fee tx_fees to_transact time_to_transact`,
  fees: 'fee fees',
  block: 'block blocks block_height height',
  oracle: 'oracle feed price_feed chainlink_oracle chainlink_feed chainlink_price_feed',
  rates: 'apy apr yield yields interest interest_rate interest_rates lending borrow borrowing supply_rate rates',
  aave: 'aave',
  loans: 'loan loans debt health_factor collateral',
  mine: 'my mine our',
  have: 'have own owns hold holds got has_got left sitting_on',
  holdings: `balance balances portfolio holdings holding assets funds money cash net_worth networth rich wealth
    buying_power can_i_spend bags bag stack am_i_worth available_to_trade free`,
  total:
    'total all everything everywhere altogether overall across combined together whole entire full breakdown available',
  account: 'account accounts',
  exchange: 'exchange cex',
  wallet: 'wallet wallets onchain on_chain chain chains blockchain network',
  address: `address addresses deposit_address public_address can_i_receive receive_funds can_i_deposit
    receiving_address`,
  ens: 'ens name resolve resolves point points who whose behind belong belongs',
  token: 'token contract decimals total_supply mint',
  profit: `profit profits profitable pnl p&l p/l loss losses gains position positions unrealized unrealised
    making_money losing_money am_i_doing am_i_up am_i_down have_i_made have_i_lost did_i_make`,
  transaction: `tx txn transaction hash signature status confirmed confirm confirmations go_through went_through
    gone_through succeed succeeded successful fail failed happened land landed mined explain decode transactions
    complete completed finished settled receipt`,
  orders: 'order orders my_bids on_the_book_for_me',
  open: 'open pending outstanding resting unfilled waiting working limit waiting_to_fill unexecuted',
  fills: `fills fill filled executed bought_recently did_i_trade did_i_buy have_i_bought have_i_traded purchases
    trade_history trading_history order_history executions my_last_trade trades_have_i_made trades_did_i_make`,
  trades: 'trades tape',
  history: 'history',
  dex: 'dex pool',
  swap: 'swap swapping swapped',
  buy: 'buy buys purchase',
  sell: 'sell sold selling',
  send: 'send sending transfer pay',
  if: 'if',
  ...INDICATORS,
}

/** What a word or phrase says about the kind of question. */
export type Cue = keyof typeof LISTS

export const CUES: ReadonlyMap<string, Cue> = byPhrase(LISTS)
