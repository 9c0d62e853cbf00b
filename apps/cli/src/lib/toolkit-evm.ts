export * from '@capstan/toolkit-evm'
