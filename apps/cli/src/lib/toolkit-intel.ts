export * from '@capstan/toolkit-intel'
