// Bundles the command and the public API. Each command is its own chunk, so that `check` never loads Astro or Typst.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    cli: 'compiler/cli/main.ts',
    index: 'compiler/index.ts',
    engine: 'engine/index.ts',
    'playtest-worker': 'compiler/playtest/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  logLevel: 'warning',
});
