export { type ListOllamaModelsOptions, listOllamaModels } from './list-ollama-models.ts'
export { type OllamaOptions, ollama } from './ollama.ts'
export { type OllamaEmbedderOptions, ollamaEmbedder } from './ollama-embedder.ts'
