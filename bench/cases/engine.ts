import { bestPeer, type Case, type Setting } from '../harness/case.ts'
import { subject } from '../harness/process.ts'

type Peer = [label: string, file: string, tuned?: boolean | number]

interface Work {
  kind: string
  size: number
  store?: 'sqlite'
  /** The engine's own OpenAI provider, in place of an instant model. */
  openai?: true
  /** Our tools are not read-only, so each call is committed before it runs. */
  writes?: true
}

/** Each engine at its fastest, which is what runs by default. */
const GRAPH_LEADERS = ['LangGraph.js, tuned', 'Mastra, tuned']
const AGENT_LEADERS = ['ai, tuned', 'LangGraph.js, tuned', 'OpenAI Agents', 'Mastra']

const GRAPH_PEERS: Peer[] = [
  ['LangGraph.js', 'langgraph'],
  ['LangGraph.js, tuned', 'langgraph', true],
  ['Mastra', 'mastra'],
  ['Mastra, tuned', 'mastra', 1],
  ['Mastra, tuned, storage version 2', 'mastra', 2],
]
const AGENT_PEERS: Peer[] = [
  ['ai', 'ai'],
  ['ai, tuned', 'ai', true],
  ['LangGraph.js', 'langgraph'],
  ['LangGraph.js, tuned', 'langgraph', true],
  ['OpenAI Agents', 'openai-agents'],
  ['Mastra', 'mastra'],
]

/** The engine's own cost for a step, a branch and a turn, beside each peer that has the feature. */
export function engineCases(setting: Setting): Case[] {
  function race(name: string, title: string, lead: number | undefined, work: Work, only?: string[]): Case {
    const leaders = only ?? (work.kind === 'agent' ? AGENT_LEADERS : GRAPH_LEADERS)
    const params = { ...work, tools: 20, size: setting.quick ? 10 : work.size }
    const rows = [
      { label: 'Capstan', measure: subject(setting, `subjects/engine.mjs#${work.kind}`, params) },
      ...(work.kind === 'agent' ? AGENT_PEERS : GRAPH_PEERS).map(([label, file, tuned]) => ({
        label,
        peer: true,
        extra: !leaders.includes(label),
        measure: subject(setting, `peers/${file}.mjs#${work.kind}`, { ...params, tuned }),
      })),
    ]
    const judge: Case['judge'] = (median) => {
      if (lead === undefined) return []
      const { label, value } = bestPeer(rows, median)
      return [{ claim: `${title}: lead over ${label}`, measured: value / median('Capstan'), unit: '×', atLeast: lead }]
    }
    return { name, title, unit: 'µs', peers: true, inReadme: lead !== undefined, rows, judge }
  }
  return [
    race('loop-memory', 'Step of a 1,000-step loop, in memory', 12, { kind: 'loop', size: 1000 }),
    race('loop-sqlite', 'Step of a 1,000-step loop, on SQLite', 5, { kind: 'loop', size: 1000, store: 'sqlite' }),
    race('map', 'Branch of a 1,000-way map', 3, { kind: 'map', size: 1000 }),
    race('agent-short', 'Agent turn, 20 tools, 100 turns', 3, { kind: 'agent', size: 100 }),
    race('agent-long', 'Agent turn, 20 tools, 1,000 turns', 8, { kind: 'agent', size: 1000 }, ['ai, tuned']),
    race('agent-openai', 'Agent turn through the OpenAI provider, 100 turns', 1.5, {
      kind: 'agent',
      size: 100,
      openai: true,
    }),
    race(
      'agent-writes',
      'Agent turn with a tool that writes, 100 turns',
      undefined,
      {
        kind: 'agent',
        size: 100,
        writes: true,
      },
      ['ai, tuned'],
    ),
  ]
}
