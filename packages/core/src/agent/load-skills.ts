import type { Skill } from './skills.ts'

/**
 * Reads the Agent Skills in a folder: each `SKILL.md` in it, or up to three folders down. Nothing in them is run.
 *
 * @example
 * const helper = defineAgent({ name: 'helper', model, skills: await loadSkills('./skills') })
 */
export async function loadSkills(folder: string | URL): Promise<Skill[]> {
  const { readSkills } = await import('./skill-files.ts')
  return readSkills(folder)
}
