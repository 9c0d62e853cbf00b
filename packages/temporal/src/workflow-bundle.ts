import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'

/** Compiles the workflow for Temporal's sandbox. It takes seconds, so the build does it. */
export async function bundleWorkflow(): Promise<string> {
  const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker')
  const workflowsPath = fileURLToPath(new URL('workflow.ts', import.meta.url))
  return (await bundleWorkflowCode({ workflowsPath, logger: new DefaultLogger('ERROR') })).code
}

/** The bundle that the build made. Run from source, it is made once and cached until the workflow or SDK changes. */
export async function loadWorkflowBundle(): Promise<string> {
  const near = (path: string): URL => new URL(path, import.meta.url)
  if (!import.meta.url.endsWith('.ts')) return readFile(near('workflow-bundle.js'), 'utf8')
  const inputs = await Promise.all([readFile(near('workflow.ts')), readFile(near('../package.json'))])
  const hash = createHash('sha256').update(Buffer.concat(inputs)).digest('hex')
  const cached = near(`../node_modules/.cache/workflow-${hash}.js`)
  if (!existsSync(cached)) {
    const draft = new URL(`${crypto.randomUUID()}.tmp`, cached)
    await mkdir(new URL('.', cached), { recursive: true })
    await writeFile(draft, await bundleWorkflow())
    await rename(draft, cached)
  }
  return readFile(cached, 'utf8')
}
