import sidebar from './sidebar.json' with { type: 'json' }

export default {
  root: 'pages',
  outDir: 'dist',
  title: 'Capstan',
  description: 'Agents as state-machine graphs that can be left alone with money',
  llms: true,
  themeConfig: { sidebar: { '/': sidebar } },
}
