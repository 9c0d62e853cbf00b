/** Markup that is safe to put in a page. */
export class Html {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }
}

export type Content = Html | string | number | false | undefined | readonly Content[]

function render(content: Content): string {
  if (content instanceof Html) return content.text
  if (Array.isArray(content)) return content.map(render).join('')
  if (content === false || content === undefined) return ''
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** A template in which text stays text. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, index) => part + render(contents[index])).join(''))
}

const MAX_ROWS = 2000

/** A table, or a sentence where it has no rows. One that is cut says so. */
export function table(head: string[], rows: Content[][], { empty = 'None.', kind = '' } = {}): Html {
  if (rows.length === 0) return html`<p>${empty}</p>`
  const body = rows.slice(0, MAX_ROWS).map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)
  const cut =
    rows.length > MAX_ROWS && html`<p>The first ${MAX_ROWS} of ${rows.length}. The JSON report has them all.</p>`
  const names = head.map((name) => html`<th>${name}</th>`)
  return html`${cut}<div class="scroll ${kind}" tabindex="0"><table><thead><tr>${names}</tr></thead><tbody>${body}</tbody></table></div>`
}
