/** What the command's exit status means. */
export const EXIT = { done: 0, failed: 1, usage: 2, waiting: 3 } as const

/** One of the command's exit statuses. */
export type ExitCode = (typeof EXIT)[keyof typeof EXIT]
