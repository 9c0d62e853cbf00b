import { type Store, toErrorInfo } from '@capstan/core'
import type { TelegramBot } from '@capstan/telegram'
import type { Settings } from '../config/settings.ts'
import { warn } from '../terminal/output.ts'

/** The bot of `capstan.yaml`, if there is one. `chat` names the graph that takes its questions. */
export async function configuredBot(settings: Settings, store: Store, chat: string): Promise<TelegramBot | undefined> {
  const { config, flags, mode, project } = settings
  if (!config.telegram) return undefined
  if (flags.user !== undefined) {
    warn('Telegram is off with --user, as its users see and approve for everyone. Run another worker without it.')
    return undefined
  }
  const { token, users, group, baseUrl } = config.telegram
  const { telegramBot } = await import('@capstan/telegram')
  return telegramBot({
    token,
    users: users.map(Number),
    group: group === undefined ? undefined : Number(group),
    baseUrl,
    store,
    mode,
    project,
    chat,
    onError: (error) => warn(toErrorInfo(error).message),
  })
}
