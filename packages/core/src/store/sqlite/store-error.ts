import { CapstanError } from '../../errors/capstan-error.ts'

const BUSY = 'STORE_BUSY'

// SQLite's primary result codes, and the file system's errors that mean the same.
const codes: Record<string, keyof typeof advice> = {
  3: 'STORE_READ_ONLY',
  5: BUSY,
  6: BUSY,
  8: 'STORE_READ_ONLY',
  10: 'STORE_IO',
  11: 'STORE_CORRUPT',
  13: 'STORE_FULL',
  14: 'STORE_CANNOT_OPEN',
  15: BUSY,
  26: 'STORE_NOT_A_STORE',
  EACCES: 'STORE_READ_ONLY',
  EDQUOT: 'STORE_FULL',
  EEXIST: 'STORE_CANNOT_OPEN',
  ENAMETOOLONG: 'STORE_CANNOT_OPEN',
  ENOENT: 'STORE_CANNOT_OPEN',
  ENOSPC: 'STORE_FULL',
  ENOTDIR: 'STORE_CANNOT_OPEN',
  EPERM: 'STORE_READ_ONLY',
  EROFS: 'STORE_READ_ONLY',
}

const advice = {
  STORE_BUSY: ['is locked by another process', 'Let that process go on, or end it.'],
  STORE_CANNOT_OPEN: ['cannot be opened', 'Give the path of a file, in a folder that you may read and write.'],
  STORE_CORRUPT: ['is damaged', 'Restore it from a backup, or salvage it with the sqlite3 command ".recover".'],
  STORE_FAILED: ['refused an operation', 'The operation changed nothing.'],
  STORE_FULL: ['cannot grow: the disk is full', 'Free some space. All that was committed is whole.'],
  STORE_IO: ['could not be read or written', 'Check the disk, its free space and any quota or file size limit.'],
  STORE_NOT_A_STORE: ['is not a Capstan store', 'It was left untouched. Choose another path.'],
  STORE_READ_ONLY: ['cannot be written', 'Make the file and its folder writable, or choose another path.'],
} as const

/** Whatever SQLite or the file system threw, as an error that names the file and the next step. */
export function toStoreError(cause: unknown, path: string): CapstanError {
  if (cause instanceof CapstanError) return cause
  const { errcode, code: systemCode, message } = cause as { errcode?: number; code?: string; message?: string }
  const code = codes[errcode === undefined ? String(systemCode) : errcode & 0xff] ?? 'STORE_FAILED'
  const [problem, hint] = advice[code]
  const retryable = code === BUSY || code === 'STORE_FULL' || code === 'STORE_IO'
  return new CapstanError(code, `The file ${path} ${problem} (${message}).`, { hint, cause, retryable })
}

export function notAStore(path: string): CapstanError {
  const [problem, hint] = advice.STORE_NOT_A_STORE
  return new CapstanError('STORE_NOT_A_STORE', `The file ${path} ${problem}.`, { hint })
}
