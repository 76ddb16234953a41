import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// Everything is bundled, as CommonJS: Node starts it fastest, and a sandboxed preload needs it.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    build: {
      externalizeDeps: false,
      target: 'node20',
      minify: true,
      license,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          worker: 'src/main/workers/worker.ts',
          'judge-host': 'src/main/desktop/judge-host.ts',
        },
        // V8 inlines calls through a `const`, but checks a `var` each time.
        output: { ...output, topLevelVar: false },
      },
    },
  },
  preload: { build: { externalizeDeps: false, rolldownOptions: { output } } },
  renderer: { plugins: [svelte({ configFile: false })], build: { minify: true, license } },
});
