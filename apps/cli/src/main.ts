#!/usr/bin/env node
// Old versions of Node must get as far as the message, so nothing is imported before the check.
const [major = 0, minor = 0, patch = 0] = process.versions.node.split('.').map(Number)

if (major === 22 ? minor * 100 + patch < 2203 : major * 100 + minor < 2415) {
  console.error(
    `capstan needs Node 22.22.3 or 24.15, or later, and this is Node ${process.versions.node}. See https://nodejs.org.`,
  )
  process.exitCode = 1
} else {
  process.getBuiltinModule('node:module').enableCompileCache()
  import('./run-command.ts').then(({ runCommand }) => runCommand(process.argv.slice(2)))
}
