// How often the right tool is found, on the Berkeley Function Calling Leaderboard's questions.
// node bench/search/accuracy.ts [FOLDER]   FOLDER has @huggingface/transformers installed, and adds hybrid search.
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { createRegistry, type Embedder, localEmbedder } from '../../packages/core/src/index.ts'
import { distinctTools, readBfcl } from '../../packages/core/test/bfcl.ts'

const [folder] = process.argv.slice(2)
const modes: Record<string, Embedder | undefined> = { lexical: undefined }
if (folder) {
  const require = createRequire(resolve(folder, 'package.json'))
  modes.hybrid = localEmbedder({ load: async () => require('@huggingface/transformers') })
}

function onError(error: unknown): never {
  throw error
}

const rows = []
for (const sets of [['multiple', 'live_simple'], ['simple_python']] as const) {
  const cases = readBfcl(...sets)
  const tools = distinctTools(cases)
  for (const [mode, embedder] of Object.entries(modes)) {
    const registry = createRegistry(tools, { embedder, onError })
    const ranks: number[] = []
    for (const { question, answer } of cases) {
      ranks.push((await registry.search(question)).findIndex(({ name }) => name === answer.name))
    }
    const within = (top: number) =>
      `${((100 * ranks.filter((rank) => rank >= 0 && rank < top).length) / ranks.length).toFixed(1)}%`
    rows.push({
      sets: sets.join(' + '),
      tools: tools.length,
      questions: cases.length,
      mode,
      first: within(1),
      'top five': within(5),
    })
  }
}
console.table(rows)
