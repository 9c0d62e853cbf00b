/** Anthropic's address, variables and defaults. */
export const ANTHROPIC = {
  name: 'Anthropic',
  urls: ['https://api.anthropic.com'],
  keyVariables: ['ANTHROPIC_API_KEY'],
  urlVariable: 'ANTHROPIC_BASE_URL',
  model: 'claude-haiku-5-5',
  contextTokens: 200_000,
}

/** MiniMax's addresses, variables and defaults. */
export const MINIMAX = {
  name: 'MiniMax',
  urls: ['https://api.minimax.io/anthropic', 'https://api.minimaxi.com/anthropic'],
  keyVariables: ['MINIMAX_API_KEY'],
  urlVariable: 'MINIMAX_BASE_URL',
  model: 'MiniMax-M3',
  contextTokens: 200_000,
}

/** The vendors' list prices. */
export const loadPrices = () => import('@pydantic/genai-prices')
