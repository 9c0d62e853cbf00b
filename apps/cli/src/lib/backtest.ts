export * from '@capstan/backtest'
