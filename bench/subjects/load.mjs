import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'

const [cli, toolkit] = ['apps/cli', 'packages/toolkit-evm'].map((each) =>
  createRequire(new URL(`../../${each}/`, import.meta.url)),
)
const resolve = (name) => (name.startsWith('@capstan/') ? cli : toolkit).resolve(name)

/** Imports a package by its public name, as a user would. */
export const load = (name) => import(pathToFileURL(resolve(name)).href)

/** Makes a function that calls a toolkit's tools through a runtime, and throws unless they succeed. */
export async function caller(toolkit) {
  const runtime = (await load('@capstan/core')).createRuntime({ tools: [toolkit] })
  return async (name, args) => {
    const result = await runtime.call(name, args)
    if (result.status !== 'ok') throw new Error(`${name}: ${JSON.stringify(result)}`)
    return result.output
  }
}
