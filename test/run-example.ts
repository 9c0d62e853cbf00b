import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** Runs a program of examples/ in a child process, and gives what it printed. */
export async function runExample(name: string, ...args: string[]): Promise<string> {
  const file = join(import.meta.dirname, '../examples', `${name}.ts`)
  return (await promisify(execFile)(process.execPath, [file, ...args])).stdout
}
