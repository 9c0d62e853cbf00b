// Writing a long history as JSON anew is the largest cost of a turn (see the `agent-openai` benchmark).

/** A function that gives the JSON of an item's forms, with commas between them. Each item is written once. */
export function jsonOnce<Item extends object, Rest extends unknown[]>(
  convert: (item: Item, ...rest: Rest) => unknown[],
): (item: Item, ...rest: Rest) => string {
  const written = new WeakMap<Item, string>()
  return (item, ...rest) => {
    let json = written.get(item)
    if (json === undefined) {
      json = JSON.stringify(convert(item, ...rest)).slice(1, -1)
      written.set(item, json)
    }
    return json
  }
}

/** A JSON object of `fields`, and of `lists` whose items are JSON already. An empty list is left out. */
export function jsonBody(fields: object, lists: Record<string, string[]>): string {
  let body = JSON.stringify(fields).slice(0, -1)
  for (const [name, items] of Object.entries(lists)) {
    if (items.length > 0) body += `,"${name}":[${items.join(',')}]`
  }
  return `${body}}`
}
