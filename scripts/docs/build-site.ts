// Builds the manual as a site, with search and llms.txt, in site/dist.
import { execSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { marked, type Tokens } from 'marked'
import { env, root } from '../workspace.mjs'
import { readPages } from './markdown.ts'

const site = join(root, 'site')
const pages = join(site, 'pages')

/** The links of a page of contents, under their headings. */
function groupsOf(path: string) {
  const groups: { text: string; items: { text: string; link: string }[] }[] = []
  marked.walkTokens(marked.lexer(readFileSync(join(pages, path), 'utf8')), (token) => {
    if (token.type === 'heading' && token.depth === 2) groups.push({ text: token.text, items: [] })
    if (token.type !== 'link') return
    const { text, href } = token as Tokens.Link
    groups.at(-1)?.items.push({ text, link: posix.join('/', posix.dirname(path), href.replace(/(index)?\.md$/, '')) })
  })
  return groups
}

/** The site holds only docs/, so a link to the rest of the repository becomes that file's path. */
function withoutOutsideLinks(path: string, text: string): string {
  return text.replace(/\[([^\]]+)\]\((\.\.\/[^)]+)\)/g, (link, label: string, href: string) => {
    const target = posix.join(posix.dirname(path), href)
    if (target.startsWith('docs/')) return link
    return target.endsWith(label.replaceAll('`', '')) ? `\`${target}\`` : `${label} (\`${target}\`)`
  })
}

rmSync(pages, { recursive: true, force: true })
cpSync(join(root, 'docs'), pages, { recursive: true })
for (const { path, text } of readPages().filter(({ path }) => path.startsWith('docs/'))) {
  writeFileSync(join(pages, posix.relative('docs', path)), withoutOutsideLinks(path, text))
}
const folded = groupsOf('reference/index.md').map((group) => ({ ...group, collapsed: true }))
writeFileSync(join(site, 'sidebar.json'), JSON.stringify([...groupsOf('index.md'), ...folded]))

const install = 'npm install --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error'
execSync(`${install} && npm run build`, { cwd: site, env, stdio: 'inherit' })
