import { randomInt } from 'node:crypto'
import { closeSync, fdatasyncSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { CapstanError } from '@capstan/core'

/** One request that changed the chain. `time` is in epoch seconds. */
export interface Change {
  id: string
  time: number
  method: string
  params: unknown[]
}

/** The ordered changes that make up a chain. Every process that applies them in order has the same chain. */
export interface History {
  /** The time of block 0, in epoch seconds. It differs between chains, and so does that block's hash. */
  genesisTime: number
  append(change: Change): void
  /** The changes that this process has not yet been given. */
  takeNew(): Change[]
  close(): void
}

type Line = Partial<Change> & { format?: string; genesisTime?: number }

const FORMAT = 'capstan-sandbox-chain/1'
const newGenesisTime = (): number => Math.floor(Date.now() / 1000) - 86_400 - randomInt(10_000_000)

/** A history that ends with this process. */
export function memoryHistory(): History {
  const changes: Change[] = []
  return {
    genesisTime: newGenesisTime(),
    append: (change) => void changes.push(change),
    takeNew: () => changes.splice(0),
    close() {},
  }
}

/** A history in a file of JSON lines. Appends are atomic, so several processes share it without a lock. */
export function fileHistory(path: string): History {
  let fd: number
  try {
    mkdirSync(dirname(path), { recursive: true })
    fd = openSync(path, 'a+', 0o600)
  } catch (error) {
    throw badFile(path, `cannot be opened (${(error as NodeJS.ErrnoException).code})`)
  }
  let offset = 0

  // The leading newline keeps a line that a crash cut short from spoiling the next.
  function append(line: object): void {
    writeSync(fd, `\n${JSON.stringify(line)}\n`)
    fdatasyncSync(fd)
  }

  function readLines(): Line[] {
    const buffer = Buffer.alloc(Math.max(0, fstatSync(fd).size - offset))
    if (buffer.length > 0) readSync(fd, buffer, 0, buffer.length, offset)
    const whole = buffer.lastIndexOf('\n') + 1
    offset += whole
    return buffer.toString('utf8', 0, whole).split('\n').flatMap(parseLine)
  }

  if (fstatSync(fd).size === 0) append({ format: FORMAT, genesisTime: newGenesisTime() })
  const unread = readLines()
  const genesisTime = unread[0]?.genesisTime
  if (unread[0]?.format !== FORMAT || !Number.isSafeInteger(genesisTime)) {
    closeSync(fd)
    throw badFile(path, 'is not the state of a sandbox chain of this version')
  }
  return {
    genesisTime: genesisTime as number,
    append,
    takeNew: () => [...unread.splice(0), ...readLines()].filter(isChange),
    close: () => closeSync(fd),
  }
}

function isChange(line: Line): line is Change {
  const { method, params, time } = line
  return typeof method === 'string' && Array.isArray(params) && Number.isSafeInteger(time)
}

function parseLine(line: string): Line[] {
  if (!line.startsWith('{')) return []
  try {
    return [JSON.parse(line)]
  } catch {
    return []
  }
}

function badFile(path: string, problem: string): CapstanError {
  return new CapstanError('INVALID_SANDBOX_STATE', `${path} ${problem}.`, {
    hint: 'Name another file, or delete this one to start a fresh chain.',
  })
}
