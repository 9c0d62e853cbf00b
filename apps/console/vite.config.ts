import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  build: { license: { fileName: 'licenses.txt' }, modulePreload: { polyfill: false }, reportCompressedSize: false },
})
