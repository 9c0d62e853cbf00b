/** OpenAI's address, variables and defaults. */
export const OPENAI = {
  name: 'OpenAI',
  urls: ['https://api.openai.com/v1'],
  keyVariables: ['OPENAI_API_KEY'],
  urlVariable: 'OPENAI_BASE_URL',
  model: 'gpt-6-luna',
  embeddingModel: 'text-embedding-3-small',
  contextTokens: 256_000,
}

/** Gemini's address, variables and defaults. */
export const GEMINI = {
  name: 'Gemini',
  urls: ['https://generativelanguage.googleapis.com/v1beta/openai'],
  keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  urlVariable: 'GEMINI_BASE_URL',
  model: 'gemini-3.5-flash-lite',
  contextTokens: 1_000_000,
}

/** Any other server. No variable belongs to it. */
export const COMPATIBLE = { name: 'the compatible server', urls: [], contextTokens: 128_000 }

/** The vendors' list prices. */
export const loadPrices = () => import('@pydantic/genai-prices')
