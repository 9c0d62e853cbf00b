export { createHandler } from './create-handler.ts'
export { type Authenticate, bearerToken } from './http/authenticate.ts'
export type { HandlerOptions } from './options.ts'
export { type ServeOptions, type Server, serve } from './serve.ts'
