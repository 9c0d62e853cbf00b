export * from '@capstan/core/testing'
