import { useEffect, useState } from 'preact/hooks'

/** A value that the browser keeps under a name until sign-out: in the `tab`, or for the whole `site`. */
export interface Kept<Value> {
  name: string
  area: 'tab' | 'site'
  initial: Value
}

const keyOf = ({ name }: Kept<unknown>) => `capstan.kept.${name}`
const areaOf = ({ area }: Kept<unknown>) => (area === 'tab' ? sessionStorage : localStorage)
// What a full storage refuses still lasts until a reload.
const unsaved = new Map<string, unknown>()

export function readKept<Value>(kept: Kept<Value>): Value {
  if (unsaved.has(keyOf(kept))) return unsaved.get(keyOf(kept)) as Value
  const text = areaOf(kept).getItem(keyOf(kept))
  return text === null ? kept.initial : JSON.parse(text)
}

export function changeKept<Value>(kept: Kept<Value>, change: (last: Value) => Value): void {
  const last = readKept(kept)
  const value = change(last)
  if (value === last) return
  try {
    areaOf(kept).setItem(keyOf(kept), JSON.stringify(value))
    unsaved.delete(keyOf(kept))
  } catch {
    unsaved.set(keyOf(kept), value)
  }
  dispatchEvent(new Event(keyOf(kept)))
}

/** A kept value, which follows changes from any component or tab. */
export function useKept<Value>(kept: Kept<Value>): Value {
  const [value, setValue] = useState(() => readKept(kept))
  useEffect(() => {
    const gone = new AbortController()
    const update = () => setValue(readKept(kept))
    update()
    for (const type of [keyOf(kept), 'storage']) addEventListener(type, update, { signal: gone.signal })
    return () => gone.abort()
  }, [kept.name])
  return value
}
