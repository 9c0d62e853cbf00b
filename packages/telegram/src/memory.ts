import type { Store } from '@capstan/core'
import type { Page } from './pages.ts'

/** A message that was sent. */
export interface Sent {
  chat: number
  messageId: number
  page: Page
}

/** What is kept, by kind. Each list is deleted when it has served. */
interface Kept {
  /** The messages that show a request, by its id. */
  card: Sent
  /** The chats that already have a notice, by its id. */
  notice: number
  /** The chat that awaits a run's answer, by the run's id. */
  question: number
  /** When the bot was first used. */
  since: number
}

/** What a bot must know after a restart, and share with other processes. */
export interface Memory {
  /** Names this bot of this project in the store. */
  key: string
  read<Kind extends keyof Kept>(kind: Kind, id: string): Promise<Kept[Kind][]>
  add<Kind extends keyof Kept>(kind: Kind, id: string, value: Kept[Kind]): Promise<unknown>
  forget(kind: keyof Kept, id: string): Promise<unknown>
  ids(kind: keyof Kept): Promise<string[]>
}

export function createMemory(store: Store, botId: number, project = ''): Memory {
  const key = `telegram/${botId}/${encodeURIComponent(project)}`
  const journalOf = (kind: string, id: string): string => `${key}/${kind}/${id}`
  return {
    key,
    read: async (kind, id) => (await store.read(journalOf(kind, id))).entries.map((text) => JSON.parse(text)),
    add: (kind, id, value) =>
      store.commit({ appends: [{ journal: journalOf(kind, id), entries: [JSON.stringify(value)] }] }),
    forget: (kind, id) => store.commit({ appends: [], remove: [journalOf(kind, id)] }),
    async ids(kind) {
      const prefix = journalOf(kind, '')
      return (await store.journals(prefix)).map((journal) => journal.slice(prefix.length))
    },
  }
}
