import { CapstanError } from '../errors/capstan-error.ts'
import type { Conversation, Frame } from '../journal/state.ts'
import { decimal, isPlainDecimal } from '../money/decimal.ts'
import type { Drive } from '../task/drive.ts'
import type { Task } from '../task/task.ts'

/** When one run of an agent is stopped. `Infinity` lifts a limit. */
export interface AgentLimits {
  /** The model's turns. Default 25. */
  steps?: number
  /** Input and output tokens, with those of summaries and child agents. Checked before each request. Default 5,000,000. */
  tokens?: number
  /** Dollars, counted and checked like `tokens`. A model with no known price is then refused. Default: none. */
  usd?: string
  /** Time at a stretch: the clock starts again after a wait or a restart. Only a request or a read is cut off. Default one hour. */
  timeMs?: number
  /** How often the model may repeat a failed call, and get the same error. Default 3. */
  repeats?: number
}

export type Limits = Required<Omit<AgentLimits, 'usd'>> & Pick<AgentLimits, 'usd'>

interface Limited {
  name: string
  limits: Limits
}

const DEFAULTS = { steps: 25, tokens: 5_000_000, timeMs: 3_600_000, repeats: 3 }

/** Throws on a limit that is unknown, or not above zero. */
export function checkLimits(name: string, given: AgentLimits): void {
  for (const [key, value] of Object.entries(given)) {
    const isAmount = key === 'usd' && isPlainDecimal(value) && decimal(value).gt(0)
    const isCount = Object.hasOwn(DEFAULTS, key) && typeof value === 'number' && value > 0
    if (value === undefined || isAmount || isCount) continue
    throw new CapstanError('INVALID_GRAPH', `The agent "${name}" cannot have limits.${key} = ${value}.`, {
      hint: "The limits are steps, tokens, timeMs and repeats, each a number above zero, and usd, such as '0.50'.",
    })
  }
}

/** The limits of the agent that began a run, with their defaults. The one that took over can only lower them. */
export function resolveLimits(first: AgentLimits, speaker: AgentLimits): Limits {
  const least = (key: keyof typeof DEFAULTS): number => Math.min(first[key] ?? DEFAULTS[key], speaker[key] ?? Infinity)
  const usd = first.usd && speaker.usd && decimal(speaker.usd).lt(first.usd) ? speaker.usd : (first.usd ?? speaker.usd)
  return { steps: least('steps'), tokens: least('tokens'), timeMs: least('timeMs'), repeats: least('repeats'), usd }
}

/** The error that stops an agent before its next request, if it has reached a limit. */
export function reachedLimit(task: Task, agent: Limited): CapstanError | undefined {
  const { name, limits } = agent
  if (timeLeft(task, agent) <= 0) return outOfTime(agent)
  if (!task.frame.conversation) return undefined
  const { turns, usage, mostFailed }: Conversation = task.frame.conversation
  const tokens = usage.inputTokens + usage.outputTokens
  if (mostFailed && mostFailed.times > limits.repeats) {
    const message = `The agent "${name}" made the same failing call to "${mostFailed.name}" ${mostFailed.times} times.`
    return new CapstanError('REPEATED_FAILURE', `${message} ${mostFailed.text}`)
  }
  if (turns >= limits.steps) {
    return new CapstanError('STEP_LIMIT', `The agent "${name}" took ${limits.steps} turns without answering.`, {
      hint: 'Ask for less at once, or raise limits.steps.',
    })
  }
  if (tokens < limits.tokens) return undefined
  return new CapstanError('TOKEN_LIMIT', `The agent "${name}" used ${tokens} tokens; its limit is ${limits.tokens}.`, {
    hint: 'Ask for less at once, or raise limits.tokens.',
  })
}

/** Aborts the task's signal when the agent's time is up. Only for work that changes nothing. Returns the way to disarm. */
export function abortOnTime(task: Task, agent: Limited): () => void {
  const stretch = stretchOf(task)
  // One timer serves the whole stretch, and stops whatever is under way when it rings.
  if (agent.limits.timeMs < Infinity && stretch.timed !== agent) {
    stretch.timed = agent
    stretch.stopTimer?.()
    stretch.stopTimer = task.drive.after(Math.max(0, timeLeft(task, agent)), ring.bind(undefined, stretch, agent))
  }
  stretch.working = task
  return () => {
    stretch.working = undefined
  }
}

interface Stretch {
  drive: Drive
  startedAt: number
  /** The agent whose limit the timer is set for. */
  timed?: Limited
  stopTimer?(): void
  working?: Task
}

function ring(stretch: Stretch, agent: Limited): void {
  stretch.startedAt = -Infinity
  stretch.timed = undefined
  stretch.working?.abort(outOfTime(agent))
}

const stretches = new WeakMap<Frame, Stretch>()

function stretchOf({ frame, drive }: Task): Stretch {
  let stretch = stretches.get(frame)
  if (stretch?.drive !== drive) {
    stretch = { drive, startedAt: drive.services.clock.now() }
    stretches.set(frame, stretch)
  }
  return stretch
}

function timeLeft(task: Task, { limits }: Limited): number {
  return stretchOf(task).startedAt + limits.timeMs - task.drive.services.clock.now()
}

function outOfTime({ name, limits }: Limited): CapstanError {
  return new CapstanError('TIME_LIMIT', `The agent "${name}" worked for ${limits.timeMs / 1000} s without answering.`, {
    hint: 'Ask for less at once, or raise limits.timeMs.',
  })
}
