import { library } from '../../tsdown.base.ts'

export default library({ 'ai-sdk': 'src/ai-sdk/index.ts', langchain: 'src/langchain/index.ts' })
