import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { call, setUpAgent } from '../../test/agent-kit.ts'
import { defineTool, loadSkills } from '../index.ts'

const SKILL = '---\nname: sizing\ndescription: Sizes a position.\nallowed-tools: pay\n---\n# Sizing\nRisk 1%.\n'

function folderOf(files: Record<string, string | Buffer>): string {
  const root = mkdtempSync(join(tmpdir(), 'skills-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
  return root
}

test('the model sees descriptions, reads the rest when it asks, and gains no approval', async () => {
  const long = 'x'.repeat(20_000)
  const skills = await loadSkills(folderOf({ 'risk/sizing/SKILL.md': SKILL, 'risk/sizing/refs/a.md': `${long}end` }))
  const pay = defineTool({ name: 'pay', description: 'Pays.', input: {}, needsApproval: true, execute: () => 'paid' })
  const read = (more = {}) => call('read_skill', { name: 'sizing', ...more })
  const script = [read(), read({ file: 'refs/a.md' }), read({ file: 'refs/a.md', part: 2 }), call('pay')]
  const { ask, model } = setUpAgent(script, { skills, tools: [pay], instructions: 'Trade.' })

  expect(await ask()).toMatchObject({ status: 'waiting', requests: [{ tool: 'pay' }] })
  expect(model.requests[0].instructions).toMatch(/^Trade\..*- sizing: Sizes a position\.$/s)
  expect(model.requests.slice(1).map(({ messages }) => messages.at(-1).text)).toEqual([
    '# Sizing\nRisk 1%.\n\nFiles of this skill: refs/a.md',
    `${long}\n[Part 1 of 2. Ask for part 2 to go on.]`,
    'end',
  ])
})

test.each([
  ['a BOM and CRLF', `\ufeff${SKILL.replaceAll('\n', '\r\n')}`],
  ['a blank first line and trailing spaces', `\n${SKILL.replaceAll('---', '--- ')}`],
  ['no name', SKILL.replace('name: sizing\n', '')],
  ['a folded description', SKILL.replace('Sizes a ', '>\n  Sizes a\n  ')],
  [
    'a bare colon, and fields of other tools',
    SKILL.replace('---\n#', 'note: Use when: sizing\ntriggers:\n  - a: b\n---\n#'),
  ],
])('a file with %s reads as the clean one', async (_, text) => {
  expect(await loadSkills(folderOf({ 'sizing/SKILL.md': text }))).toMatchObject([
    { name: 'sizing', description: 'Sizes a position.', instructions: '# Sizing\nRisk 1%.' },
  ])
})

test.each([
  [{ 'a/SKILL.md': '---\nname: a\n---\nText.' }, 'has no description'],
  [{ 'a/SKILL.md': 'No header.' }, 'has no description'],
  [{ 'a/SKILL.md': '---\ndescription: [\n---\n' }, 'is not YAML'],
  [{ 'a/SKILL.md': SKILL.replace('sizing', '../up') }, 'letters, digits and hyphens'],
  [{ 'a/SKILL.md': Buffer.from(`\ufeff${SKILL}`, 'utf16le') }, 'save it as UTF-8'],
  [{ 'a/SKILL.md': SKILL.padEnd(1_000_001) }, 'at most 1 MB'],
  [{ 'a/SKILL.md': SKILL, 'b/SKILL.md': SKILL }, 'both named "sizing"'],
  [{ 'a/README.md': SKILL }, 'There is no SKILL.md'],
])('a bad folder is refused with its cause: %#', async (files, message) => {
  await expect(loadSkills(folderOf(files))).rejects.toThrow(message)
})

test("nothing hidden, or outside a skill's folder, is read or listed", async () => {
  const root = folderOf({ 'sizing/SKILL.md': SKILL, 'sizing/.env': 'KEY=1', 'private/key.txt': 'key' })
  symlinkSync(join(root, 'private/key.txt'), join(root, 'sizing/link.txt'))
  const [skill] = await loadSkills(root)
  expect(skill.files).toEqual([])
  for (const path of ['../private/key.txt', join(root, 'private/key.txt'), 'link.txt', '.env', '../absent']) {
    await expect(skill.read(path)).rejects.toThrow("outside the skill's folder")
  }
})

test('a skill folder may itself be a link', async () => {
  const root = folderOf({ 'shared/sizing/SKILL.md': SKILL, 'skills/README.md': '' })
  symlinkSync(join(root, 'shared/sizing'), join(root, 'skills/sizing'))
  expect(await loadSkills(join(root, 'skills'))).toMatchObject([{ name: 'sizing' }])
})
