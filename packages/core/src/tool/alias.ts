/** Translates between tools' names and the names that a provider is given. */
export interface ToolAliases {
  /** Also takes a name outside the set, such as that of a removed tool in an old message. */
  toAlias(name: string): string
  /** An alias that stands for no tool is returned as it is. */
  toName(alias: string): string
}

const SAFE = /^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/

/**
 * Names that every provider accepts. A safe name is its own alias. Any other is cleaned and given a hash of the
 * original, so that `a.b` and `a_b` stay apart and an alias does not change when other tools come and go.
 *
 * @example
 * const aliases = toolAliases(['math.add', 'math_add'])
 */
export function toolAliases(names: Iterable<string>): ToolAliases {
  const all = [...names]
  const nameOf = new Map(all.filter((name) => SAFE.test(name)).map((name) => [name, name]))
  const aliasOf = new Map(nameOf)
  function toAlias(name: string): string {
    let alias = aliasOf.get(name) ?? (SAFE.test(name) && !nameOf.has(name) ? name : undefined)
    if (alias !== undefined) return alias
    const stem = name
      .replace(/[^a-zA-Z0-9_-]/g, '_')
      .replace(/^(?![a-zA-Z_])/, '_')
      .slice(0, 57)
    for (let salt = 0; alias === undefined || nameOf.has(alias); salt++) alias = `${stem}_${hash(name, salt)}`
    aliasOf.set(name, alias)
    nameOf.set(alias, name)
    return alias
  }
  for (const name of all.sort()) toAlias(name)
  return { toAlias, toName: (alias) => nameOf.get(alias) ?? alias }
}

/** FNV-1a, as six base-36 digits. */
function hash(text: string, salt: number): string {
  let value = 0x811c9dc5 + salt
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193)
  return (value >>> 0).toString(36).padStart(6, '0').slice(-6)
}
