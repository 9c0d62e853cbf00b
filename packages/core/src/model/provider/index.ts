export { type ToolAliases, toolAliases } from '../../tool/alias.ts'
export { forModel, hidesOutput } from '../../tool/for-model.ts'
export { type ObjectSchema, toObjectSchema } from '../../tool/object-schema.ts'
export { dropNulls } from '../../tool/strict-schema.ts'
export { checkSchema } from '../../tool/validate.ts'
export { withoutMedia } from '../../value/without-media.ts'
export { estimateTokens } from '../estimate-tokens.ts'
export {
  type ConnectionOptions,
  type Endpoint,
  type ProviderOptions,
  resolveEndpoint,
  type Vendor,
  withoutEnvironmentHeaders,
} from './endpoint.ts'
export { cutOff, toModelError } from './model-error.ts'
export { providerEmbedder } from './provider-embedder.ts'
export { callEndpoint, type ProviderModelOptions, providerModel } from './provider-model.ts'
export { isWholeReply, tokenCount, toWire, type Wire, type WireCall, type WireMessage } from './wire.ts'
