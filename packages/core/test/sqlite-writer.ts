// A process that writes to a store: `count N` adds N numbers to two journals; `fill` writes until the disk refuses.
// `unprivileged N` counts as a user whom file modes bind.
import { sqliteStore } from '../src/store/sqlite/index.ts'

const [path = '', task, amount] = process.argv.slice(2)
const store = sqliteStore(path)
process.on('SIGXFSZ', () => {})
if (task === 'unprivileged' && process.getuid?.() === 0) process.setuid?.('nobody')
console.log('ready')
await new Promise((resolve) => process.stdin.on('end', resolve).resume())

let made = 0
try {
  for (let at = 0; made < Number(amount ?? Infinity); ) {
    const entries = [task === 'fill' ? 'x'.repeat(10_000) : String(at)]
    const appends = ['a', 'b'].map((journal) => ({ journal, at, entries }))
    if ((await store.commit({ appends })) === 'ok') made++
    at += (await store.read('a', { from: at })).entries.length
    if (amount === undefined) console.log(made)
  }
} catch (error) {
  console.log((error as { code: string }).code)
}
await store.close()
