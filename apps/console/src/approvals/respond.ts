/** Sends a person's response to a request. */
export type Respond = (verb: 'approve' | 'reject' | 'answer' | 'settle', body?: object) => void
