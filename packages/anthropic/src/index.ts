export { type AnthropicOptions, anthropic } from './anthropic.ts'
export { type MiniMaxOptions, minimax } from './minimax.ts'
