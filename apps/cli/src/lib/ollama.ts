export * from '@capstan/ollama'
