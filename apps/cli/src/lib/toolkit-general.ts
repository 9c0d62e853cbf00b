export * from '@capstan/toolkit-general'
