// npm runs this when it packs the command from a git URL. pnpm runs it too, as a part of the very set-up it starts.
import { setUp } from './workspace.mjs'

const byPnpm = process.env.CAPSTAN_SETTING_UP || process.env.npm_config_user_agent?.startsWith('pnpm')
if (!byPnpm) setUp()
