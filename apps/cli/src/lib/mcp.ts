export * from '@capstan/mcp'
