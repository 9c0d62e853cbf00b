import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { defineTool } from '../tool/define-tool.ts'
import { jsonSchema } from '../tool/schema.ts'
import type { Tool } from '../tool/tool.ts'

/** Instructions that an agent reads when a task calls for them. It is text only: it grants no tool and no approval. */
export interface Skill {
  name: string
  /** When to use it. The model always sees this. */
  description: string
  instructions: string
  /** Its other files, as paths within its folder. */
  files?: readonly string[]
  read?(file: string): Promise<string>
}

/** Under what a model is shown of one result, so that no instruction is cut out. */
const PART_CHARS = 20_000

export function checkSkills(agent: string, skills: readonly Skill[]): void {
  const isSkill = (skill: Skill): boolean =>
    [skill?.name, skill?.description, skill?.instructions].every((text) => typeof text === 'string') &&
    skill.description.trim() !== ''
  if (!Array.isArray(skills) || !skills.every(isSkill)) {
    throw new CapstanError('INVALID_SKILL', `Each skill of "${agent}" needs a name, a description and instructions.`, {
      hint: "Write skills: await loadSkills('./skills').",
    })
  }
  const twice = skills.find((skill, index) => skills.findIndex(({ name }) => name === skill.name) < index)
  if (twice) throw new CapstanError('INVALID_SKILL', `"${agent}" has two skills named "${twice.name}".`)
}

export function listSkills(skills: readonly Skill[]): string | undefined {
  if (skills.length === 0) return undefined
  return [
    'When a task fits one of these skills, read it with read_skill first, unless its text is still in front of you.',
    ...skills.map(({ name, description }) => `- ${name}: ${description.trim().replace(/\s+/g, ' ')}`),
  ].join('\n')
}

export function skillTool(skills: readonly Skill[]): Tool {
  return defineTool({
    name: 'read_skill',
    description: "Gives a skill's instructions, or one of its files.",
    input: jsonSchema<{ name: string; file?: string; part?: number }>({
      type: 'object',
      properties: {
        name: { type: 'string' },
        file: { type: 'string', description: 'A file that the skill lists. Leave it out for the instructions.' },
        part: { type: 'integer', minimum: 1, description: 'For a text that has several.' },
      },
      required: ['name'],
    }),
    readOnly: true,
    async execute({ name, file, part = 1 }) {
      const skill = skills.find((each) => each.name === name)
      if (skill) return partOf(await textOf(skill, file), part)
      const names = skills.map((each) => each.name)
      throw new CapstanError('INVALID_SKILL', `There is no skill "${name}".`, { hint: suggest(name, names) })
    },
  })
}

async function textOf({ name, instructions, files = [], read }: Skill, file: string | undefined): Promise<string> {
  if (!file) return files.length === 0 ? instructions : `${instructions}\n\nFiles of this skill: ${files.join(', ')}`
  if (read) return read(file)
  throw new CapstanError('INVALID_SKILL', `The skill "${name}" has no files.`)
}

function partOf(text: string, part: number): string {
  const parts = Math.max(1, Math.ceil(text.length / PART_CHARS))
  if (part > parts) throw new CapstanError('INVALID_SKILL', `This text has no part ${part}: its last is ${parts}.`)
  const piece = text.slice((part - 1) * PART_CHARS, part * PART_CHARS).toWellFormed()
  return part === parts ? piece : `${piece}\n[Part ${part} of ${parts}. Ask for part ${part + 1} to go on.]`
}
