import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'soak' ? 'test/soak/*.soak.ts' : 'test/**/*.test.ts'],
    testTimeout: mode === 'soak' ? 3_600_000 : 120_000,
    hookTimeout: 180_000,
    // Loading the compiler afresh for every file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
  },
}));
