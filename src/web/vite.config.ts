import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: false,
    // The client library loads it only under Node.
    rolldownOptions: { external: ['ws'] },
  },
});
