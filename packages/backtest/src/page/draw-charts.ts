/** What the page's script is given. Times are epoch seconds, and each list of lists is a chart's columns. */
export interface ChartData {
  /** Time, strategy, holding, and the drawdown of each. */
  curves: number[][]
  /** Time, open, high, low and close; then fills as time, price, and 1 for a purchase. */
  markets: { candles: number[][]; fills: number[][] }[]
}

/** The page's script. It runs in the browser, after uPlot and `data`. */
export const DRAW_CHARTS = `
const colour = (name) => getComputedStyle(document.body).getPropertyValue('--' + name)
const figure = (value) => value == null ? '' : value.toLocaleString('en', { maximumSignificantDigits: 7 })
const axis = { stroke: colour('faint'), grid: { stroke: colour('line'), width: 1 }, ticks: { show: false } }
const line = (label, name, more) => ({ label, stroke: colour(name), width: 1.5, value: (_, value) => figure(value), ...more })
const charts = []

function follow(leader, key) {
  if (key !== 'x') return
  const { min, max } = leader.scales.x
  for (const other of charts) {
    if (other.scales.x.min !== min || other.scales.x.max !== max) other.setScale('x', { min, max })
  }
}

function chart(id, height, columns, series, { unit = '', draw = [], y = {} } = {}) {
  const box = document.getElementById(id)
  const values = (_, ticks) => ticks.map((tick) => tick == null ? '' : figure(tick) + unit)
  const made = new uPlot({
    width: box.clientWidth,
    height,
    tzDate: (time) => uPlot.tzDate(new Date(time * 1000), 'Etc/UTC'),
    series: [{ label: 'UTC', value: '{YYYY}-{MM}-{DD} {HH}:{mm}' }, ...series],
    axes: [axis, { ...axis, size: 72, values }],
    scales: { y },
    hooks: { draw, setScale: [follow] },
  }, columns, box)
  new ResizeObserver(() => made.setSize({ width: box.clientWidth, height })).observe(box)
  return made
}

// Candles that would be under four pixels wide are drawn together.
function drawCandles(plot) {
  const { ctx, bbox, data: [time, open, high, low, close] } = plot
  const [first, last] = plot.series[0].idxs
  const group = Math.ceil((last - first + 1) / (bbox.width / (4 * devicePixelRatio)))
  const width = Math.max(1, Math.min(0.7 * group * bbox.width / (last - first + 1), 24))
  const y = (price) => plot.valToPos(price, 'y', true)
  for (let from = first; from <= last; from += group) {
    const to = Math.min(from + group, last + 1)
    const x = plot.valToPos((time[from] + time[to - 1]) / 2, 'x', true)
    const [top, bottom] = [y(Math.max(...high.slice(from, to))), y(Math.min(...low.slice(from, to)))]
    const [opened, closed] = [y(open[from]), y(close[to - 1])]
    ctx.fillStyle = colour(closed <= opened ? 'rise' : 'fall')
    ctx.fillRect(x - 0.5, top, 1, bottom - top)
    ctx.fillRect(x - width / 2, Math.min(opened, closed), width, Math.max(1, Math.abs(opened - closed)))
  }
}

function drawFills(plot, fills) {
  const { ctx, scales } = plot
  const size = 4.5 * devicePixelRatio
  for (const [time, price, isBuy] of fills) {
    if (time < scales.x.min || time > scales.x.max) continue
    const [x, y] = [plot.valToPos(time, 'x', true), plot.valToPos(price, 'y', true)]
    const base = y + (isBuy ? 2 : -2) * size
    ctx.fillStyle = colour(isBuy ? 'strategy' : 'sale')
    ctx.fill(new Path2D('M' + [x, y] + 'L' + [x - size, base] + 'H' + (x + size) + 'Z'))
  }
}

const [time, equity, hold, fall, holdFall] = data.curves
const scaleFor = (values) => Math.max(...values) > 10 * Math.min(...values) ? { distr: 3, range: (_, min, max) => [uPlot.rangeLog(min, max, 10, false)[0], max * 1.2] } : {}
const made = [
  chart('equity', 280, [time, equity, hold], [line('Strategy', 'strategy'), line('Holding', 'faint')], { y: scaleFor([...equity, ...hold]) }),
  chart('drawdown', 160, [time, fall, holdFall], [line('Strategy', 'strategy'), line('Holding', 'faint')], { unit: '%' }),
  ...data.markets.map(({ candles, fills }, index) => {
    const series = ['Open', 'High', 'Low', 'Close'].map((label) => line(label, 'faint', { paths: () => null, points: { show: false } }))
    return chart('market' + index, 340, candles, series, { draw: [drawCandles, (plot) => drawFills(plot, fills)], y: scaleFor(candles[4]) })
  }),
]
setTimeout(() => charts.push(...made))
`
