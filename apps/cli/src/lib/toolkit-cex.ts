export * from '@capstan/toolkit-cex'
