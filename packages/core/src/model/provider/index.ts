export { toolAliases } from '../../tool/alias.ts'
export { forModel, hidesOutput } from '../../tool/for-model.ts'
export { dropNulls } from '../../tool/mend-value.ts'
export { toObjectSchema } from '../../tool/object-schema.ts'
export { reduceSchema } from '../../tool/reduce-schema.ts'
export { withoutLookarounds } from '../../tool/strict-schema.ts'
export { checkSchema } from '../../tool/validate.ts'
export { tryJson } from '../../value/try-json.ts'
export { withoutMedia } from '../../value/without-media.ts'
export { estimateTokens } from '../estimate-tokens.ts'
export { bounded, boundedBody } from './bounded.ts'
export {
  COMMON_OPTIONS,
  type ConnectionOptions,
  type Endpoint,
  environmentHeaders,
  type Price,
  type ProviderOptions,
  resolveEndpoint,
  type Vendor,
} from './endpoint.ts'
export { cutOff, toModelError } from './model-error.ts'
export { listedCost } from './price.ts'
export { providerEmbedder } from './provider-embedder.ts'
export { callEndpoint, providerModel } from './provider-model.ts'
export type { WireMessage } from './transcript.ts'
export { isWholeReply, tokenCount, toWire, type Wire } from './wire.ts'
