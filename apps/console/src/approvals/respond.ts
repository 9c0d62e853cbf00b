/** What a person can do about a request. */
export type Verb = 'approve' | 'reject' | 'amend' | 'answer' | 'settle'

/** Sends a person's response to a request. */
export type Respond = (verb: Verb, body?: object) => void
