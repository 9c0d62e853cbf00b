import { invalidConfig } from './invalid-config.ts'

/** One variable of a `.env` file. */
export interface Variable {
  value: string
  /** Its file and line. */
  where: string
}

const ASSIGNMENT = /(?:export[^\S\n]+|set[^\S\n]+|\$env:)?([A-Za-z_][\w.-]*)[^\S\n]*[=:][^\S\n]*/iy
const CLOSING: Record<string, string> = { '"': '"', "'": "'", '`': '`', '“': '”', '‘': '’' }
const ESCAPES: Record<string, string> = { n: '\n', '"': '"', '\\': '\\' }
const MAX_EXPANDED_CHARS = 2 ** 20

/**
 * The variables of a `.env` file. Node's parser and dotenv skip what they cannot read and cut a value at any `#`; either
 * would change a key without a word. Errors name the line and never quote it, as it may hold a secret.
 */
export function parseEnvFile(text: string, name: string, env: NodeJS.ProcessEnv = {}): Map<string, Variable> {
  const variables = new Map<string, Variable>()
  let expandedChars = 0
  let at = 0

  function restOfLine(): string {
    const end = text.indexOf('\n', at)
    const rest = text.slice(at, end === -1 ? undefined : end)
    at += rest.length + 1
    return rest
  }

  function readQuoted(key: string, where: string): string {
    const closing = CLOSING[text.charAt(at)]
    let end = at + 1
    while (end < text.length && text[end] !== closing) end += closing === '"' && text[end] === '\\' ? 2 : 1
    if (end >= text.length) throw invalidConfig(where, `${key} has no closing quote.`, 'Add one.')
    const inside = text.slice(at + 1, end)
    at = end + 1
    if (!/^\s*(#|$)/.test(restOfLine())) {
      throw invalidConfig(where, `${key} goes on after its closing quote.`, 'Quote the whole value.')
    }
    return inside
  }

  function expand(value: string, where: string): string {
    return value.replace(/\$\{(\w+)\}/g, (written, variable: string) => {
      const found = env[variable] || variables.get(variable)?.value || written
      expandedChars += found.length
      if (expandedChars > MAX_EXPANDED_CHARS) throw invalidConfig(where, 'its variables expand to more than 1 MB.')
      return found
    })
  }

  for (let line = 1; at < text.length; line++) {
    const where = `${name}:${line}`
    const start = at
    const content = restOfLine()
    if (/^\s*(#|;|\/\/|$)/.test(content)) continue
    ASSIGNMENT.lastIndex = start + content.search(/\S/)
    const [head, key] = ASSIGNMENT.exec(text) ?? []
    if (!head || !key) throw invalidConfig(where, 'this is not an assignment.', 'Write NAME=value.')
    at = ASSIGNMENT.lastIndex

    const closing = CLOSING[text.charAt(at)]
    const raw = closing ? readQuoted(key, where) : withoutComment(restOfLine(), /\s$/.test(head))
    line += raw.split('\n').length - 1
    const isLiteral = closing !== undefined && !'"”'.includes(closing)
    const value = isLiteral ? raw : expand(closing === '"' ? unescaped(raw) : raw, where)

    const earlier = variables.get(key)?.value
    if (earlier && value && earlier !== value) {
      throw invalidConfig(where, `${key} is set a second time, to another value.`, 'Keep one.')
    }
    if (!earlier) variables.set(key, { value, where })
  }
  return variables
}

function withoutComment(value: string, followsSpace: boolean): string {
  return followsSpace && value.startsWith('#') ? '' : value.replace(/\s#.*/, '').trim()
}

function unescaped(value: string): string {
  const isWindowsPath = /^[A-Za-z]:\\[^\\]/.test(value)
  return isWindowsPath ? value : value.replace(/\\(.)/g, (all, char: string) => ESCAPES[char] ?? all)
}
