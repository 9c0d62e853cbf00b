import { createProgram } from '../../apps/cli/src/program/program.ts'
import { GENERATED, prose, table } from './markdown.ts'

type Command = ReturnType<typeof createProgram>

/** The page of every command and flag, from what `--help` shows. */
export function commandReference(): string {
  const program = createProgram(() => undefined)
  const commands = within(program)
  const overview = commands.map((each) => [
    `[\`${pathOf(each)}\`](#${pathOf(each).replaceAll(' ', '-')})`,
    prose(each.description()),
  ])
  const sections = commands.map((each) => {
    const usage = each.createHelp().commandUsage(each)
    return [`## ${pathOf(each)}`, `\`${usage}\``, flags(each)].filter(Boolean).join('\n\n')
  })
  const parts = [
    '# Commands',
    GENERATED,
    table(['Command', 'What it does'], overview),
    '## Flags of every command',
    flags(program),
  ]
  return `${[...parts, ...sections].join('\n\n')}\n`
}

function within(command: Command): Command[] {
  const visible = command.createHelp().visibleCommands(command) as Command[]
  return visible.filter((each) => each.name() !== 'help').flatMap((each) => [each, ...within(each)])
}

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name()
}

function flags(command: Command): string {
  const help = command.createHelp()
  const options = help.visibleOptions(command).filter(({ long }) => long !== '--help')
  const rows = options.map((option) => [`\`${option.flags}\``, prose(help.optionDescription(option))])
  return rows.length > 0 ? table(['Flag', 'Meaning'], rows) : ''
}
