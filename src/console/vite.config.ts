import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: { external: ['ws'] },
  },
});
