export * from '@capstan/openai'
