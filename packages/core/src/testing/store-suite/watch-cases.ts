import assert from 'node:assert/strict'
import { append, eventually, type StoreCases } from './store-case.ts'

export const watchCases: StoreCases = {
  async 'each watcher hears of appends until it stops watching'(store) {
    const heard = { early: 0, late: 0 }
    const stopEarly = store.watch('a', () => heard.early++)
    const stopLate = store.watch('a', () => heard.late++)
    await append(store, 'a', '0')
    await eventually('both watchers hear', () => heard.early > 0 && heard.late > 0)
    stopEarly()
    stopEarly()
    const before = { ...heard }
    await append(store, 'a', '1')
    await eventually('the remaining watcher hears', () => heard.late > before.late)
    assert.equal(heard.early, before.early)
    stopLate()
  },

  async 'a watcher that reads when it is called ends up with every entry'(store) {
    let seen = 0
    let reading = Promise.resolve()
    const stop = store.watch('a', () => {
      reading = reading.then(async () => {
        seen = (await store.read('a')).entries.length
      })
    })
    for (let index = 0; index < 10; index++) await append(store, 'a', String(index))
    await eventually('the watcher has read them all', () => seen === 10)
    stop()
    await reading
  },
}
