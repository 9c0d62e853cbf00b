import { randomUUID } from 'node:crypto'
import { CapstanError, defineTool, redact, type ToolContext } from '@capstan/core'
import { z } from 'zod'

type Note = { id: string; time: string; text: string }
type Entry = Note | { forget: string }

const journalOf = (ctx: ToolContext) => ctx.journal<Entry>(ctx.user === undefined ? 'notes' : `notes/${ctx.user}`)

/** The notes that stand, oldest first. */
function standing(entries: Entry[]): Note[] {
  const notes = new Map<string, Note>()
  for (const entry of entries) {
    if ('forget' in entry) notes.delete(entry.forget)
    else notes.set(entry.id, entry)
  }
  return [...notes.values()]
}

/** Writes the journal anew without a note, so that its text leaves the store. */
async function erase(ctx: ToolContext, id: string): Promise<void> {
  const journal = journalOf(ctx)
  for (let isErased = false; !isErased; ) {
    const { entries, length } = await journal.read()
    const notes = standing(entries)
    const kept = notes.filter((note) => note.id !== id)
    if (kept.length === notes.length) {
      throw new CapstanError('NOTE_NOT_FOUND', 'No note has that id.', { hint: 'Recall the notes to see their ids.' })
    }
    isErased = await journal.append([...kept, { forget: id }], { at: length, replace: true })
  }
}

/** The notes that share words with the query. Rare words count most, and the start of a word is enough. */
function matching(notes: Note[], query: string): Note[] {
  const words = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(query.toLowerCase())].filter(
    (part) => part.isWordLike,
  )
  const scores = new Map<Note, number>()
  for (const root of new Set(words.map(({ segment }) => segment.replace(/(?<=...)s$/, '').slice(0, 5)))) {
    const found = notes.filter(({ text }) => text.toLowerCase().includes(root))
    for (const note of found) scores.set(note, (scores.get(note) ?? 0) + root.length / found.length)
  }
  const score = (note: Note) => scores.get(note) ?? 0
  return notes.filter(score).sort((a, b) => score(b) - score(a))
}

/** The tools that record, recall and forget notes. Notes live in the runtime's store, apart for each user. */
export function noteTools() {
  return {
    recordNote: defineTool({
      name: 'general_record_note',
      description: 'Saves a note to remember in later conversations, such as a fact or a preference of the user.',
      input: z.object({ text: z.string().trim().min(1).max(2000) }),
      async execute({ text }, ctx) {
        const note = { id: randomUUID().slice(0, 8), time: new Date(ctx.now()).toISOString(), text: redact(text) }
        await journalOf(ctx).append([note])
        return note
      },
    }),
    recallNotes: defineTool({
      name: 'general_recall_notes',
      description: 'Finds notes saved to memory in earlier conversations. With no query, the newest.',
      input: z.object({ query: z.string().max(500).optional(), limit: z.number().int().min(1).max(50).default(10) }),
      readOnly: true,
      async execute({ query, limit }, ctx) {
        const notes = standing((await journalOf(ctx).read()).entries).reverse()
        return { notes: (query?.trim() ? matching(notes, query) : notes).slice(0, limit), saved: notes.length }
      },
    }),
    forgetNote: defineTool({
      name: 'general_forget_note',
      description: 'Forgets a saved note that is wrong or out of date.',
      input: z.object({ id: z.string().describe("The note's id.") }),
      async execute({ id }, ctx) {
        await erase(ctx, id)
        return { forgotten: id }
      },
    }),
  }
}
