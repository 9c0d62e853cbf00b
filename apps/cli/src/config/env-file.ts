import { CapstanError } from '@capstan/core'

const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?([A-Za-z_][\w.-]*)\s*[=:]\s*/i
const CLOSING: Record<string, string> = { '"': '"', "'": "'", '`': '`', '“': '”', '‘': '’' }
const ESCAPES: Record<string, string> = { n: '\n', '"': '"', '\\': '\\' }

/**
 * The variables of a `.env` file. Node's own parser skips what it cannot read and cuts a value at any `#`; either would
 * change a key without a word. Errors name the line and never quote it, as it may hold a secret.
 */
export function parseEnvFile(text: string, name: string): Map<string, string> {
  const variables = new Map<string, string>()
  const lines = text.split('\n')
  for (let at = 0; at < lines.length; at++) {
    const where = `${name}:${at + 1}`
    const fail = (problem: string, hint: string): never => {
      throw new CapstanError('INVALID_CONFIG', `${where}: ${problem}`, { hint })
    }
    const line = (lines[at] as string).trimStart()
    if (line === '' || /^(#|;|\/\/)/.test(line)) continue
    const [head, key = ''] = ASSIGNMENT.exec(line) ?? fail('this is not an assignment.', 'Write NAME=value.')
    let rest = line.slice(head.length)
    const closing = CLOSING[rest.charAt(0)]
    let value = /\s$/.test(head) && rest.startsWith('#') ? '' : rest.replace(/\s#.*/, '').trim()
    if (closing) {
      const quoted = new RegExp(
        closing === '"' ? /^.((?:[^"\\]|\\.)*)"(.*)$/ : `^.([^${closing}]*)${closing}(.*)$`,
        's',
      )
      while (!quoted.test(rest) && at + 1 < lines.length) rest += `\n${lines[++at]}`
      const [, inside = '', after = ''] = quoted.exec(rest) ?? fail(`${key} has no closing quote.`, 'Add one.')
      if (!/^\s*(#.*)?$/.test(after)) fail(`${key} goes on after its closing quote.`, 'Quote the whole value.')
      // In a Windows path a backslash is only a backslash.
      const escapes = closing === '"' && !/^[A-Za-z]:\\[^\\]/.test(inside)
      value = escapes ? inside.replace(/\\(.)/g, (all, char: string) => ESCAPES[char] ?? all) : inside
    }
    const earlier = variables.get(key)
    if (earlier && value && earlier !== value) fail(`${key} is set a second time, to another value.`, 'Keep one.')
    variables.set(key, value || earlier || '')
  }
  return variables
}
