export * from '@capstan/core/sqlite'
