import { writeFile } from 'node:fs/promises'
import { noticesOf } from '../../scripts/licence-notices.ts'
import { library } from '../../tsdown.base.ts'
import { bundleWorkflow } from './src/workflow-bundle.ts'

async function writeWorkflow(): Promise<void> {
  const code = await bundleWorkflow()
  // Webpack heads each module with its path.
  const modules = code.match(/(?<=^\/\*\*\*\/ ")[^"]+/gm) ?? []
  await writeFile('dist/workflow-bundle.js', code)
  await writeFile('dist/licenses.txt', noticesOf('workflow-bundle.js bundles these packages.', modules))
}

export default library({ index: 'src/index.ts' }, { onSuccess: writeWorkflow })
