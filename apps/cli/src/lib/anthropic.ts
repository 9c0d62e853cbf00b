export * from '@capstan/anthropic'
