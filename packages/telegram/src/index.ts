export type { TelegramOptions } from './options.ts'
export { type TelegramBot, telegramBot } from './telegram-bot.ts'
