export type { ExportOptions } from '../guarded-tools.ts'
export type { ImportOptions } from '../import-options.ts'
export { fromLangChainTools } from './from-langchain-tools.ts'
export { toLangChainTools } from './to-langchain-tools.ts'
