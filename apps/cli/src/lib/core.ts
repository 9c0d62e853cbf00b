export * from '@capstan/core'
