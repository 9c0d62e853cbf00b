/** A figure that lies in a range. */
export interface Between {
  least: number
  most: number
}

/** The action that has to wait for a person. */
export interface Asked {
  tool: string
  args: Record<string, string>
}

/** Something that a right answer holds. A function gives it once the question has been answered. */
export type Label = number | string | RegExp | Between | Asked | (() => Promise<Label[]>)

export type Question = [text: string, ...labels: Label[]]

/** What came of a question: an answer, or an action that waits. */
export interface Reply {
  text: string
  asked?: Asked
}

/** Six significant digits. */
const ROUNDING = 1e-5

function numbersIn(text: string): number[] {
  const signed = text
    .replace(/\w{32,}/g, '')
    .replace(/\bdown (?=[\d,.]+%)/g, '-')
    .replace(/\bis unchanged\b/g, '0')
  return (signed.match(/-?\d[\d,]*(\.\d+)?/g) ?? []).map((figure) => Number(figure.replaceAll(',', '')))
}

/** `BTC` and `BTC/USDT` are one market. */
const spell = ({ tool, args }: Asked): string =>
  JSON.stringify([tool, Object.entries(args).sort()])
    .replace('/USDT"', '"')
    .toLowerCase()

/** Whether a reply holds a label. */
async function holds(reply: Reply, label: Label): Promise<boolean> {
  if (typeof label === 'function') return holdsAll(reply, await label())
  if (typeof label === 'string') return reply.text.includes(label)
  if (label instanceof RegExp) return label.test(reply.text)
  if (typeof label === 'object' && 'tool' in label) return !!reply.asked && spell(reply.asked) === spell(label)
  const { least, most } = typeof label === 'number' ? { least: label, most: label } : label
  const slack = Math.abs(most) * ROUNDING
  return numbersIn(reply.text).some((figure) => figure >= least - slack && figure <= most + slack)
}

export async function holdsAll(reply: Reply, labels: Label[]): Promise<boolean> {
  return (await Promise.all(labels.map((label) => holds(reply, label)))).every(Boolean)
}
