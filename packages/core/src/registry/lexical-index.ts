import MiniSearch from 'minisearch'
import { stemmer } from 'stemmer'
import type { Tool } from '../tool/tool.ts'
import { splitIdentifier, type ToolText, toolText } from './tool-text.ts'

const STOP_WORDS = new Set(
  `a about also am an and any are as at be been but by can could did do does for from had has have he her his how i if in
  into is it its like me my need of on or our please she should so some than that the their them then there these they
  this those to want was we were what when where which while who will with would you your s t d m ll re ve`.split(
    /\s+/,
  ),
)
// Scripts written without spaces are indexed as overlapping pairs of characters.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu

function tokenize(text: string): string[] {
  const spaced = splitIdentifier(text).replace(UNSPACED, (run) => {
    const characters = [...run]
    return ` ${
      characters
        .slice(1)
        .map((character, at) => characters[at] + character)
        .join(' ') || run
    } `
  })
  const plain = spaced
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !STOP_WORDS.has(word)).map(stemmer)
}

/** Scores tools against a query by BM25 over stemmed words. The index follows the list that it is given. */
export function createLexicalIndex(): (tools: readonly Tool[], query: string) => Map<Tool, number> {
  const index = new MiniSearch<ToolText & { id: Tool }>({
    fields: ['name', 'description', 'fields', 'details'],
    tokenize,
    processTerm: (term) => term,
    searchOptions: { tokenize: (query) => [...new Set(tokenize(query))] },
  })
  const documents = new Map<Tool, ToolText & { id: Tool }>()
  let indexed: readonly Tool[] | undefined

  function follow(tools: readonly Tool[]): void {
    const wanted = new Set(tools)
    for (const [tool, document] of documents) {
      if (wanted.has(tool)) continue
      index.remove(document)
      documents.delete(tool)
    }
    for (const tool of tools) {
      if (documents.has(tool)) continue
      const document = { id: tool, ...toolText(tool) }
      index.add(document)
      documents.set(tool, document)
    }
    indexed = tools
  }

  return (tools, query) => {
    if (tools !== indexed) follow(tools)
    return new Map(index.search(query).map(({ id, score }) => [id, score]))
  }
}
