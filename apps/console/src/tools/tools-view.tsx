import { ArrowLeft, Wrench } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { useList } from '../api/use-resource.ts'
import { href } from '../ui/location.ts'
import { Empty, Loaded } from '../ui/states.tsx'
import { type ToolInfo, ToolPanel, ToolTag } from './tool-panel.tsx'

/** Every tool, and a form for the one that is chosen. */
export function ToolsView({ name }: { name: string | undefined }) {
  const resource = useList<{ tools: ToolInfo[] }>('tools', 'tools', 30_000)
  const [search, setSearch] = useState('')
  const words = search.toLowerCase().split(/\s+/)
  const fits = (tool: ToolInfo) =>
    words.every((word) => `${tool.name} ${tool.description}`.toLowerCase().includes(word))

  return (
    <Loaded resource={resource}>
      {({ tools }) => {
        const tool = tools.find((each) => each.name === name)
        const found = tools.filter(fits)
        return (
          <div class={name ? 'split chosen' : 'split'}>
            <aside>
              <input
                type="search"
                aria-label="Search tools"
                placeholder={`Search ${tools.length} tools`}
                value={search}
                onInput={(event) => setSearch(event.currentTarget.value)}
              />
              <nav aria-label="Tools">
                {found.map((each) => (
                  <a
                    key={each.name}
                    href={href({ view: 'tools', item: each.name })}
                    aria-current={each === tool ? 'page' : undefined}
                  >
                    <span class="grow clip mono">{each.name}</span>
                    {!each.readOnly && <ToolTag tool={each} />}
                  </a>
                ))}
                {found.length === 0 && (
                  <p class="muted">{search ? 'No tool fits that.' : 'This server has no tools.'}</p>
                )}
              </nav>
            </aside>
            <div class="pane">
              <div class="page narrow">
                <a class="back" href="#/tools">
                  <ArrowLeft size={15} /> Tools
                </a>
                {tool ? (
                  <ToolPanel key={tool.name} tool={tool} />
                ) : (
                  <Empty icon={Wrench} title={name ? `There is no tool ${name}` : 'Choose a tool'}>
                    Call any tool by hand, with no model. One that moves money meets the same limits and approvals as it
                    does in a run.
                  </Empty>
                )}
              </div>
            </div>
          </div>
        )
      }}
    </Loaded>
  )
}
