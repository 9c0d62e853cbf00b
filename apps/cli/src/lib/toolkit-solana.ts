export * from '@capstan/toolkit-solana'
