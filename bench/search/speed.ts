// The CPU time of one search over 5,000 tools: the Berkeley Function Calling Leaderboard's, repeated under new names.
// node bench/search/speed.ts
import { createRegistry, type Embedder, type Tool } from '../../packages/core/src/index.ts'
import { distinctTools, readBfcl } from '../../packages/core/test/bfcl.ts'

const cases = readBfcl('multiple', 'live_simple')
const originals = distinctTools(cases)
const tools = Array.from({ length: 5000 }, (_, at) => {
  const tool = originals[at % originals.length] as Tool
  return { ...tool, name: `${tool.name}_${at}` }
})

// Vectors of MiniLM's size that cost almost nothing, so that the figure is the search's and not a model's.
const instant: Embedder = {
  id: 'instant',
  embed: async (texts) =>
    texts.map((text) => new Float32Array(384).map((_, at) => text.charCodeAt(at % text.length) - 96)),
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

const rows = []
for (const [mode, embedder] of Object.entries({ lexical: undefined, hybrid: instant })) {
  const registry = createRegistry(tools, { embedder })
  const times: number[] = []
  for (const question of ['index', ...cases.map(({ question }) => question)]) {
    const start = cpuMs()
    await registry.search(question)
    times.push(cpuMs() - start)
  }
  const first = times.shift() as number
  times.sort((a, b) => a - b)
  const at = (share: number) => Number(times[Math.floor(share * times.length)]?.toFixed(2))
  rows.push({ mode, 'first search (ms)': Math.round(first), 'median (ms)': at(0.5), 'p95 (ms)': at(0.95) })
}
console.table(rows)
