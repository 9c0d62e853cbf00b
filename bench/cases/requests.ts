import type { Case, Setting, Verdict } from '../harness/case.ts'
import { subject } from '../harness/process.ts'

/** What the toolkits send, and the delay that the runtime adds to a model's stream. */
export function requestCases(setting: Setting): Case[] {
  /** Each row is its own target: `[claim, subject, its parameters, the limit]`. */
  function limits(
    name: string,
    title: string,
    rounds: number | undefined,
    targets: [string, string, object, Omit<Verdict, 'claim' | 'measured'>][],
  ): Case {
    return {
      name,
      title,
      rounds,
      unit: '',
      rows: targets.map(([label, source, params, { unit }]) => ({
        label,
        unit,
        measure: subject(setting, `subjects/${source}`, params),
      })),
      judge: (median) => targets.map(([claim, , , limit]) => ({ claim, measured: median(claim), ...limit })),
    }
  }
  const atMost = (count: number) => ({ unit: '', atMost: count })
  return [
    limits('price-requests', 'Requests to an exchange', 1, [
      ['Market loads for 30 concurrent price calls', 'exchange.mjs#prices', { count: 'markets' }, atMost(1)],
      ['Ticker requests for 30 concurrent price calls', 'exchange.mjs#prices', { count: 'tickers' }, atMost(1)],
      ['Requests for a warm price call', 'exchange.mjs#prices', { count: 'warm' }, atMost(1)],
    ]),
    limits('compare', 'Comparing exchanges, wall time', undefined, [
      ['Five exchanges against the slowest alone', 'exchange.mjs#compare', {}, { unit: '×', atMost: 1.2 }],
    ]),
    limits('rpc-requests', "Requests to a chain, on a toolkit's first call", 1, [
      ['RPC requests for a 50-token portfolio', 'chain.mjs#portfolio', {}, atMost(2)],
      ['RPC requests for a swap quote', 'chain.mjs#quote', {}, atMost(3)],
    ]),
    limits('first-token', "A model's first token, wall time", undefined, [
      ['Added to the first token, against a bare fetch', 'first-token.mjs#firstToken', {}, { unit: 'ms', below: 5 }],
    ]),
  ]
}
