import { type Command, InvalidArgumentError, Option } from 'commander'
import { type Declare, lazily } from './declare.ts'
import { oneOf, wholeNumber } from './flags.ts'

const backtest = lazily(() => import('../commands/backtest.ts'))
const candles = lazily(() => import('../commands/candles.ts'))

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text]

function basisPoints(text: string): number {
  if (/^\d{1,4}(\.\d+)?$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Use a number, such as 5 for 0.05%.')
}

/** The commands for trying a graph on history. */
export function backtestCommands(program: Command, declare: Declare): void {
  declare(
    program,
    'backtest <file> [input]',
    'try the graph or schedule in a file on past candles',
    backtest('backtestFile'),
  )
    .option('--candles <files...>', 'candle files, each as FILE or SYMBOL=FILE')
    .option('--symbol <symbol>', 'the market of files that do not name one, or of generated candles')
    .option('--from <time>', 'such as 2024-01-31; earlier candles are warm-up')
    .option('--to <time>', 'not included')
    .option('--input <json>', 'the input: JSON for a graph, text for an agent')
    .option('--graph <name>', 'which graph or schedule, if the file exports several')
    .option('--balance <asset=amount>', 'what it starts with; repeat for more (default: 10000 of the quote)', collect)
    .option('--fee-rate <share>', 'the fee on each fill (default: 0.001)')
    .option('--slippage-bps <number>', 'what market orders and stops lose (default: 5)', basisPoints)
    .option('--report <file>', 'write an HTML page')
    .option('--fills <file>', 'write the fills as CSV')
    .option('--sweep <name=values>', 'try each, as in period=10,20,50; repeat for a grid', collect)
    .addOption(
      new Option('--walk-forward [windows]', 'sweep window by window (default: 4)')
        .preset('4')
        .argParser(wholeNumber(1, 100)),
    )
    .option('--date-order <order>', 'dmy or mdy, where a file does not show it', oneOf(['dmy', 'mdy']))
    .option('--decimal-mark <mark>', '"." or ",", where a file does not show it', oneOf(['.', ',']))

  const group = program.command('candles').description('get past candles')
  declare(
    group,
    'download <symbol>',
    "save an exchange's candles, fetching only what is missing",
    candles('downloadCandles'),
  )
    .option('--timeframe <length>', 'of a candle', '1h')
    .option('--from <time>', "such as 2024-01-31 (default: the file's first candle, or a year ago)")
    .option('--to <time>', 'not included (default: now)')
    .option('--exchange <name>', 'default: the first that has them')
    .option('--out <file>', 'a CSV file (default: candles/EXCHANGE-SYMBOL-TIMEFRAME.csv)')
}
