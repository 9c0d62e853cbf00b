export { fromLangChainTools } from './from-langchain-tools.ts'
export { toLangChainTools } from './to-langchain-tools.ts'
