import { fileURLToPath } from 'node:url'

// This module lies at the top of src/, and in the build every chunk lies at the top of dist/.
const built = import.meta.url.endsWith('.js')

/** The script that starts this command. */
export const ownScript: string = fileURLToPath(new URL(built ? 'capstan.js' : 'main.ts', import.meta.url))

/** The folder of the packages that the command lends to graph files, as a URL. */
export const libFolder: string = new URL('lib/', import.meta.url).href

/** The web console's static files. */
export const consoleFolder: string = fileURLToPath(new URL(built ? 'console' : '../../console/dist', import.meta.url))

/** A folder that can stand in for an installed `@capstan/core`. */
export const corePackage: string = fileURLToPath(new URL(built ? 'lib' : '../../../packages/core', import.meta.url))
