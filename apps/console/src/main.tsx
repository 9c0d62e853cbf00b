import { render } from 'preact'
import { takeTokenFromLink } from './api/token.ts'
import { App } from './shell/app.tsx'
import './styles/base.css'
import './styles/controls.css'
import './styles/shell.css'
import './styles/chat.css'
import './styles/money.css'
import './styles/home.css'
import './styles/runs.css'
import './styles/tools.css'

takeTokenFromLink()
addEventListener('hashchange', () => takeTokenFromLink() && location.reload())
render(<App />, document.getElementById('app') as HTMLElement)
