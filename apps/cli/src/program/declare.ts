import type { Command, OptionValues } from 'commander'
import type { ExitCode } from '../exit-code.ts'

/** What a command does. It is given its arguments and flags in one object, by name. */
type Handler = (options: never) => Promise<ExitCode>

/** Declares a command under `parent`. */
export type Declare = (parent: Command, usage: string, description: string, handler: Handler) => Command

/** Gives a module's exports by name, as handlers that load it only when they run. That keeps help instant. */
export function lazily<Module extends Record<keyof Module, Handler>>(load: () => Promise<Module>) {
  return (name: keyof Module): Handler =>
    async (options) =>
      (await load())[name](options)
}

/** The way to declare commands whose exit status goes to `onExit`. */
export function declarer(onExit: (code: ExitCode) => void): Declare {
  return (parent, usage, description, handler) => {
    const command = parent.command(usage, { hidden: usage.startsWith('demo-') }).description(description)
    return command.action(async () => onExit(await handler(optionsOf(command) as never)))
  }
}

function optionsOf(command: Command): OptionValues {
  const options = command.optsWithGlobals()
  for (const [at, argument] of command.registeredArguments.entries()) {
    const name = argument.name()
    const value = command.processedArgs[at]
    // An argument that was left out must not hide the flag of the same name.
    if (value === undefined) continue
    if (command.getOptionValue(name) !== undefined) {
      command.error(`error: the ${name} is given twice, as an argument and with --${name}`)
    }
    options[name] = value
  }
  return options
}
