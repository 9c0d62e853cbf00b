import { Monitor, Moon, Sun } from 'lucide-preact'
import { useLayoutEffect, useState } from 'preact/hooks'

const KEY = 'capstan.theme'
const THEMES = [
  { name: 'system', Icon: Monitor },
  { name: 'light', Icon: Sun },
  { name: 'dark', Icon: Moon },
] as const

/** Steps through the system's theme, light and dark, and remembers the choice. */
export function ThemeButton() {
  const [index, setIndex] = useState(() => THEMES.findIndex(({ name }) => name === localStorage.getItem(KEY)))
  const { name, Icon } = THEMES[index] ?? THEMES[0]
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = name
    localStorage.setItem(KEY, name)
    dispatchEvent(new Event('themechange'))
  }, [name])

  const next = () => setIndex((Math.max(index, 0) + 1) % THEMES.length)
  return (
    <button type="button" class="icon-button" aria-label={`Theme: ${name}`} title={`Theme: ${name}`} onClick={next}>
      <Icon size={17} />
    </button>
  )
}
