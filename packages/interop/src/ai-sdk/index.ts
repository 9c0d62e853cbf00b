export { fromAiSdkModel } from './from-ai-sdk-model.ts'
export { fromAiSdkTools } from './from-ai-sdk-tools.ts'
export { toAiSdkTools } from './to-ai-sdk-tools.ts'
