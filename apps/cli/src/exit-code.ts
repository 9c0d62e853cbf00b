/** What the command's exit status means. */
export const EXIT = { done: 0, failed: 1, usage: 2, waiting: 3 } as const

/** One of the command's exit statuses. */
export type ExitCode = (typeof EXIT)[keyof typeof EXIT]

const WRONG_USAGE = new Set(['USAGE', 'INVALID_CONFIG', 'FILE_UNREADABLE', 'WRONG_MODE'])

/** The exit status for an error of the command's own. */
export function exitCodeOfError({ code }: { code: string }): ExitCode {
  return WRONG_USAGE.has(code) ? EXIT.usage : EXIT.failed
}
