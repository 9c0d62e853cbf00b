import type { Tool } from '../tool.ts'
import { searchTerms } from './search-terms.ts'
import { toolText } from './tool-text.ts'

/** One term in one tool. */
interface Posting {
  /** The tool's position in the list. */
  at: number
  /** BM25+'s term-frequency part. */
  weight: number
  /** The share of the tool's name that this term is. */
  nameShare: number
}

const K1 = 1.2
const B = 0.75
const DELTA = 0.5
/** What a tool gains when the query holds every word of its name. */
const NAME_BONUS = 0.25
/** A number in a question is mostly an argument, so it does little more than break ties. */
const NUMBER_WEIGHT = 0.1

/**
 * Scores each tool against a query by BM25+. The index follows the list that it is given. It is written out because a
 * search library builds a result object for every match, which at 5,000 tools takes over 10 ms for a long question.
 */
export function createLexicalIndex(): (tools: readonly Tool[], query: string) => number[] {
  const analysed = new WeakMap<Tool, ReturnType<typeof analyse>>()
  const postings = new Map<string, Posting[]>()
  let indexed: readonly Tool[] | undefined

  function index(tools: readonly Tool[]): void {
    const documents = tools.map((tool) => {
      const document = analysed.get(tool) ?? analyse(tool)
      analysed.set(tool, document)
      return document
    })
    const meanSize = documents.reduce((total, { counts }) => total + counts.size, 0) / documents.length
    postings.clear()
    for (const [at, { counts, name }] of documents.entries()) {
      for (const [term, count] of counts) {
        const weight = DELTA + (count * (K1 + 1)) / (count + K1 * (1 - B + (B * counts.size) / meanSize))
        if (!postings.has(term)) postings.set(term, [])
        postings.get(term)?.push({ at, weight, nameShare: name.has(term) ? 1 / name.size : 0 })
      }
    }
    indexed = tools
  }

  return (tools, query) => {
    if (tools !== indexed) index(tools)
    const scores = tools.map(() => 0)
    const bonuses = tools.map(() => 1)
    for (const term of new Set(searchTerms(query))) {
      const matches = postings.get(term) ?? []
      const rarity = Math.log(1 + (tools.length - matches.length + 0.5) / (matches.length + 0.5))
      const worth = /^\d+$/.test(term) ? rarity * NUMBER_WEIGHT : rarity
      for (const { at, weight, nameShare } of matches) {
        scores[at] = (scores[at] as number) + worth * weight
        bonuses[at] = (bonuses[at] as number) + NAME_BONUS * nameShare
      }
    }
    return scores.map((score, at) => score * (bonuses[at] as number))
  }
}

function analyse(tool: Tool) {
  const text = toolText(tool)
  const counts = new Map<string, number>()
  for (const term of searchTerms(Object.values(text).join(' '))) counts.set(term, (counts.get(term) ?? 0) + 1)
  return { counts, name: new Set(searchTerms(text.name)) }
}
