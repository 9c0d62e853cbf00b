import { CapstanError, type Run, type RunFilter } from '@capstan/core'
import { z } from 'zod'
import { name } from './route.ts'

const position = z.tuple([z.iso.datetime(), name, name.nullable()])

/** The opaque text that asks for the runs or requests after this one. */
export function toCursor({ createdAt, id, user }: NonNullable<RunFilter['after']>): string {
  return Buffer.from(JSON.stringify([createdAt, id, user ?? null])).toString('base64url')
}

/** The run that a cursor stands for. It is only a position: the listing is still filtered by the caller. */
export function fromCursor(cursor: string): Pick<Run, 'id' | 'user' | 'createdAt'> {
  try {
    const [createdAt, id, user] = position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
    return { createdAt, id, user: user ?? undefined }
  } catch {
    throw new CapstanError('INVALID_REQUEST', 'query.cursor is not one that this server gave.', {
      hint: 'Pass the `next` of the page before, unchanged.',
    })
  }
}
