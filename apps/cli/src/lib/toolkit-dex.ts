export * from '@capstan/toolkit-dex'
