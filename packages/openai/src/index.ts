export { type GeminiOptions, gemini } from './gemini.ts'
export { type OpenAIOptions, openai } from './openai.ts'
export { type OpenAICompatibleOptions, openaiCompatible } from './openai-compatible.ts'
export { type OpenAIEmbedderOptions, openaiEmbedder } from './openai-embedder.ts'
