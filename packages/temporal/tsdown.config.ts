import { writeFile } from 'node:fs/promises'
import { library } from '../../tsdown.base.ts'
import { bundleWorkflow } from './src/workflow-bundle.ts'

export default library(
  { index: 'src/index.ts' },
  { onSuccess: async () => writeFile(new URL('dist/workflow-bundle.js', import.meta.url), await bundleWorkflow()) },
)
